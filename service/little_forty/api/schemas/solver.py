"""Hints, analyses and solves."""

from typing import Any

from marshmallow import ValidationError, fields, validate, validates_schema

from little_forty.api.schemas.commands import CommandSchema
from little_forty.api.schemas.game_requests import DEAL_FIELDS, NamesADeal
from little_forty.api.schemas.inputs import (
    Body,
    Query,
    Switch,
    Whole,
    at_most_one,
    described,
    rules_field,
    version_field,
)
from little_forty.api.schemas.outputs import Answer, flag, many, one, text, whole

MAX_WAIT = 20


class WaitQuery(Query):
    wait = fields.Float(
        validate=validate.Range(0, MAX_WAIT),
        metadata=described("Seconds to wait for the result. If absent: 2 for POST, 0 for GET."),
    )


class HintQuery(WaitQuery):
    line = fields.Boolean(load_default=False, metadata=described("Add the whole winning line."))


class QuestionSchema(Body):
    version = version_field()


class NewHintSchema(QuestionSchema):
    peek = Switch(
        metadata=described(
            "False for a fair hint, which looks at no unseen card, but follows up the move of a "
            "hint that did. True if absent."
        )
    )


class NewSolveSchema(NamesADeal):
    """Give one of `deal_number`, `cards` and `position`."""

    rules = rules_field()
    max_positions = Whole(
        1, 100_000_000, metadata=described("The budget: 1,000,000 if absent. The operator caps it.")
    )
    first = Switch(metadata=described("Stop at the first winning line, unshortened."))

    @validates_schema
    def _one_deal(self, data: dict[str, Any], **_: Any) -> None:
        at_most_one(data, *DEAL_FIELDS)
        if not data.keys() & DEAL_FIELDS:
            raise ValidationError("Send deal_number, cards or position.", "deal_number")


class _Search(Answer):
    id = text("To read it by, for ten minutes or until its game ends. As secret as a game's id.")
    status = text("`pending` or `done`.", "done")
    verdict = text(
        "`winnable`: a line was found and replayed. `unwinnable`: the search was exhaustive. "
        "`likely`: a fair hint's move wins on a guess at the unseen cards. "
        "`unknown`: its budget or time ran out. Null while pending.",
        "winnable",
        null=True,
    )


class ReasonSchema(Answer):
    code = text("Stable. New ones may be added.", "frees_card")
    card = text("The card that `text` names, if any.", "2C1", null=True)
    text = text("For a player to read.", "Frees the Two of Clubs.")


class HintSchema(_Search):
    game_id = text("The game.")
    version = whole("The version that the hint is for.")
    move = one(CommandSchema, "Null while pending, and when there is none to give.", null=True)
    peek = flag("False if a fair hint was asked for.")
    guess = flag("Whether `move` is only a best guess.")
    reason = one(ReasonSchema, "Null while pending.", null=True)
    draws = whole("When `move` is a draw, how many to make in a row; else 0.")
    moves_to_win = whole(
        "The moves that the player still makes, `move` included; null unless winnable.", null=True
    )
    line = many(
        CommandSchema,
        "With `?line=true`: the moves to the win or, if `likely`, to the next unseen card.",
        null=True,
    )


class AnalysisSchema(_Search):
    game_id = text("The game.")
    version = whole("The version that `verdict` is for.")
    last_winnable_version = whole("The last version on the way here proved winnable.", null=True)
    last_winnable_move_count = whole("The most moves that leave it proved winnable.", null=True)
    losing_move = one(CommandSchema, "The move after those, if proved to lose.", null=True)
    rewind = one(CommandSchema, "Post it to go back to the last winnable position.", null=True)


class SolveSchema(_Search):
    moves = many(
        CommandSchema,
        "Empty unless winnable. They run to the last card home, so a game takes them all only "
        "with Auto complete off.",
    )
    notation = text("The same moves as text, which any game takes as its `log`.", "d 37x4 wf")
    positions = whole("How many positions the search generated.")
    seconds = fields.Float(required=True, metadata=described("How long it took."))

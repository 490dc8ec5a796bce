"""The feed of events for the app's backend."""

import re

from marshmallow import ValidationError, fields, validate

from little_forty.api.schemas.inputs import Query, Text, described, limit_field
from little_forty.api.schemas.outputs import Answer, flag, many, moment, text, whole
from little_forty.api.schemas.solver import MAX_WAIT
from little_forty.store.events import Cursor


def _cursor(written: str) -> Cursor:
    if not re.fullmatch("[0-9]{1,15}-[0-9]{1,15}", written.strip()):
        raise ValidationError("Send the `next` of the page before, as it is.")
    return Cursor.parse(written.strip())


class FeedQuery(Query):
    cursor = Text(
        _cursor,
        load_default=None,
        metadata=described("The last page's `next`. If empty, the oldest event that is kept."),
    )
    limit = limit_field(100, 1000)
    wait = fields.Float(
        validate=validate.Range(0, MAX_WAIT),
        load_default=0,
        metadata=described("Seconds to wait, if there is no event yet."),
    )


class FeedEventSchema(Answer):
    """A field that does not apply to the `type` is null. Skip types that you do not know."""

    id = text(
        "An event can come more than once, and then has the same id. So has a win that is "
        "sent again after a restore."
    )
    type = text(
        "`game_finished`, `challenge_closed` (for a day's board too), `player_merged` or "
        "`player_deleted` (for a guest who expires too).",
        "game_finished",
    )
    at = moment("When it happened.")
    player_id = text("For a merge, the account. Null for a game made without a token.", null=True)
    issuer = text("The provider that the player logs in through, if any.", null=True)
    external_id = text("The player's id at that provider, or in your backend.", null=True)
    guest_id = text("The guest who was merged into the player, and exists no more.", null=True)

    game_id = text("The finished game. The fields that follow describe it.", null=True)
    rules = text("The rule set.", "same_suit", null=True)
    status = text("`won` or `resigned`.", "won", null=True)
    move_count = whole("As in the Game.", null=True)
    elapsed_ms = whole(
        "Unless it is `ranked`, the client may have set it.", null=True, format="int64"
    )
    hints_used = whole("As in the Game.", null=True)
    undos_used = whole("As in the Game.", null=True)
    assisted = flag("As in the Game.", null=True)
    ranked = flag("Whether it was the player's one attempt, and ended before the close.", null=True)
    challenge_id = text("The challenge that it was an attempt at, or that has closed.", null=True)
    label = text("That challenge's. Any player can choose any label.", null=True)
    position = whole("A ranked win's rank at that time. Later wins can pass it.", null=True)
    deal_source = text(
        "`service`, `daily`, `challenge`, or `client` if the client chose or uploaded the cards.",
        "service",
        null=True,
    )
    deal_known = flag(
        "Whether a player could have known the cards, and so pasted a solver's line.",
        null=True,
    )
    already_won = flag(
        "Whether a win of this game's copy, or of its original, came first. Statistics count one.",
        null=True,
    )
    server_elapsed_ms = whole(
        "From the deal, or the upload, to the end, by the server's clock. Pauses count.",
        null=True,
        format="int64",
    )
    grade = text("As in the Game.", null=True)
    daily_date = text(
        "The day whose deal it was, or that has closed.", "2027-01-31", null=True, format="date"
    )


class FeedPageSchema(Answer):
    events = many(FeedEventSchema, "Oldest first.")
    next = text("The `cursor` for the events after these. It is never null.")

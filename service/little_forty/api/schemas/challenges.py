"""Challenges and their leaderboards."""

import re
import unicodedata
from typing import Any

from marshmallow import ValidationError, validates_schema

from little_forty.access import ID_PATTERN, is_id
from little_forty.api.schemas.daily import LeaderboardEntrySchema, for_admin
from little_forty.api.schemas.game_requests import NamesADeal
from little_forty.api.schemas.games import DealSchema
from little_forty.api.schemas.inputs import (
    Body,
    Choice,
    Query,
    Switch,
    Text,
    at_most_one,
    auto_complete_field,
    autoplay_field,
    described,
    limit_field,
    rules_field,
)
from little_forty.api.schemas.outputs import Answer, flag, many, moment, one, text, whole
from little_forty.api.schemas.times import parse_time
from little_forty.boards.challenge_lists import ADMIN_MAKER
from little_forty.boards.challenge_maker import (
    DEFAULT_DAYS,
    MAX_DAYS,
    MAX_LABEL_LENGTH,
    MAX_POSTPONEMENT_DAYS,
)
from little_forty.deals import GRADES
from little_forty.store.challenge_index import Closing


def _time(about: str) -> Text:
    about = f"{about} Within {MAX_DAYS} days of now. Without an offset or a zone it is in UTC."
    return Text(parse_time, metadata=described(about, format="date-time"))


def _label(written: str) -> str | None:
    label = written.strip()
    if len(label) > MAX_LABEL_LENGTH:
        raise ValidationError(f"A label has at most {MAX_LABEL_LENGTH} characters.")
    if any(unicodedata.category(each) in ("Cc", "Zl", "Zp") for each in label):
        raise ValidationError("A label is one line, with no control characters.")
    return label or None


def _cursor(written: str) -> Closing:
    if not re.fullmatch(rf"[0-9]{{11}}\.challenge:{ID_PATTERN}", written):
        raise ValidationError("Send the `next` of the page before, as it is.")
    return Closing.parse(written)


def _maker(written: str) -> str:
    if written.strip().lower() == ADMIN_MAKER:
        return ADMIN_MAKER
    if not is_id(written.strip()):
        raise ValidationError("Send a player's id, or `admin`.")
    return written.strip()


class NewChallengeSchema(NamesADeal):
    """Give at most one of `grade`, `game_id`, `deal_number` and `cards`.

    The last two need the admin key. With none, the deal is a new one of any grade.
    """

    class Meta:
        exclude = ("position",)

    rules = rules_field("If absent, that of `game_id`, or the player's saved rule set.")
    grade = Choice(GRADES, "The grade of a new deal.", "Grade")
    label = Text(_label, metadata=described("Any text.", "Weekend cup", maxLength=MAX_LABEL_LENGTH))
    opens_at = _time("When attempts can begin; if absent, at once.")
    closes_at = _time(f"When the leaderboard is final; if absent, after {DEFAULT_DAYS} days.")
    accounts_only = Switch(metadata=described("Whether guests are refused."))
    game_id = Text(
        str.strip, metadata=described("A game of the caller's that shows its `deal`, to use that.")
    )

    def _without_absent(self, data: dict[str, Any]) -> dict[str, Any]:
        """A label that is left blank is no label, even if nothing else is sent."""
        return super()._without_absent({k: v for k, v in data.items() if (k, v) != ("label", "")})

    @validates_schema
    def _one_source(self, data: dict[str, Any], **_: Any) -> None:
        at_most_one(data, "grade", "game_id", "deal_number", "cards")


class ChallengeChangeSchema(Body):
    """What to change. The rest stays."""

    label = Text(
        _label,
        metadata=described("Sent alone, an empty one removes it.", maxLength=MAX_LABEL_LENGTH),
    )
    opens_at = _time("It can move until someone begins an attempt.")
    closes_at = _time(
        "It can move until the close. Once someone has begun an attempt, it can become at most "
        f"{MAX_POSTPONEMENT_DAYS} days later than it was then."
    )
    end_now = Switch(metadata=described("True closes the challenge at once."))

    @validates_schema
    def _changes_something(self, data: dict[str, Any], **_: Any) -> None:
        for name in ("opens_at", "closes_at"):
            at_most_one(data, "end_now", name)
        if not data:
            raise ValidationError("Send label, opens_at, closes_at or end_now.", "label")


class ChallengeListQuery(Query):
    status = Choice(["upcoming", "open", "closed"], "Only those in this state.", "ChallengeStatus")
    cursor = Text(_cursor, load_default=None, metadata=described("The last page's `next`."))
    limit = limit_field(20, 100)


class AdminChallengeListQuery(ChallengeListQuery):
    maker = Text(
        _maker, metadata=described("Only those of the player with this id, or of `admin`.")
    )


class NewChallengeGameSchema(Body):
    """Where a setting is absent, the player's saved one applies."""

    autoplay = autoplay_field()
    auto_complete = auto_complete_field()


class MakerResultSchema(Answer):
    status = text("`won` or `resigned`.", "won")
    moves = whole("The game's `move_count`.")
    time_ms = whole("Its `elapsed_ms`, which the maker's client may have reported.", format="int64")
    assisted = flag("As in the Game.")


class ChallengeAttemptSchema(Answer):
    game_id = text("The game may have been deleted, or after the close have expired.")
    status = text("`playing`, `won` or `resigned`.", "playing")


class ChallengeSchema(Answer):
    id = text("Unguessable. Whoever knows it can read the challenge and play it.")
    label = text("The maker's own words. Show it as text, never as markup.", null=True)
    rules = text("The rule set.", "same_suit")
    grade = text("`easy`, `medium` or `hard`, if the deal has been graded.", null=True)
    status = text("`upcoming`, `open` or `closed`.", "open")
    opens_at = moment("When attempts can begin.")
    closes_at = moment("When the leaderboard is final, and the deal is shown.")
    expires_at = moment("When the challenge is deleted.")
    accounts_only = flag("Whether guests are refused.")
    made_by_admin = flag("Whether the admin key made it, acting as no player.")
    maker_username = text("Null unless an account made it. Show it as text.", null=True)
    maker_has_seen_deal = flag("Whether it was made from a game, a deal number or cards.")
    maker_result = one(MakerResultSchema, "Of the finished game that it was made from.", null=True)
    players = whole("How many have begun an attempt.")
    winners = whole("The entries on its leaderboard.")
    attempt = one(ChallengeAttemptSchema, "The caller's own.", null=True)
    deal = one(DealSchema, "Null until the challenge closes.", null=True)
    maker_id = for_admin("The id of the player who made it.")


class ChallengeEntrySchema(LeaderboardEntrySchema):
    username = text("Null for a guest. Show it as text, never as markup.", null=True)


class ChallengeLeaderboardSchema(Answer):
    challenge_id = text("The challenge's id.")
    rules = text("The rule set.", "same_suit")
    closed = flag("Whether no more wins can enter.")
    total = whole("The entries on all pages.")
    entries = many(ChallengeEntrySchema, "Best first.")
    me = one(ChallengeEntrySchema, "The caller's entry, on whichever page it is.", null=True)
    next = whole("The `offset` of the next page; null on the last.", null=True)


class MyChallengeSchema(Answer):
    challenge = one(ChallengeSchema)
    made_by_me = flag("Whether the player made it, and so can change or cancel it.")
    result = one(ChallengeEntrySchema, "The player's entry, if they have won.", null=True)


class MyChallengeListSchema(Answer):
    challenges = many(MyChallengeSchema, "The latest close first.")
    next = text("The `cursor` of the next page; null on the last.", null=True)


class ChallengeListSchema(Answer):
    challenges = many(ChallengeSchema, "The latest close first.")
    next = text("The `cursor` of the next page; null on the last.", null=True)

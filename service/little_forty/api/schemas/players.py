"""Players, their settings and their statistics."""

from typing import Any

from marshmallow import ValidationError, fields, validate, validates_schema

from little_forty.api.schemas.challenges import ChallengeEntrySchema, ChallengeSchema
from little_forty.api.schemas.daily import DailyResultSchema
from little_forty.api.schemas.games import GameSchema
from little_forty.api.schemas.inputs import (
    Body,
    Switch,
    at_most_one,
    auto_complete_field,
    autoplay_field,
    described,
    rules_field,
)
from little_forty.api.schemas.outputs import Answer, flag, many, moment, one, text, whole
from little_forty.players import passwords, usernames


def username_field(more: str = "", **options: Any) -> fields.String:
    about = (
        f"{usernames.MIN_LENGTH} to {usernames.MAX_LENGTH} letters or digits of any script, "
        "with `_`, `-` or `.`. Case does not matter."
    )
    about = f"{about} {more}".strip()
    metadata = described(about, "player_one", minLength=1, maxLength=usernames.MAX_TYPED_LENGTH)
    return fields.String(validate=usernames.check_length, metadata=metadata, **options)


def password_field(shortest: int, **options: Any) -> fields.String:
    return fields.String(
        validate=validate.Length(
            shortest, passwords.MAX_LENGTH, error="A password has from {min} to {max} characters."
        ),
        metadata={"format": "password", "examples": ["two decks, ten piles"]},
        **options,
    )


class NewPlayerSchema(Body):
    """Both fields for an account, or neither for a guest."""

    username = username_field()
    password = password_field(passwords.MIN_LENGTH)

    @validates_schema
    def _both_or_neither(self, data: dict[str, Any], **_: Any) -> None:
        if len(data) == 1:
            missing = "password" if "username" in data else "username"
            raise ValidationError("An account needs a username and a password.", missing)


def guest_token_field(**options: Any) -> fields.String:
    about = described("A guest to bring along. Any other token is ignored.")
    return fields.String(validate=validate.Length(1, 256), metadata=about, **options)


class GuestSchema(Body):
    guest_token = guest_token_field(required=True)


class CredentialsSchema(Body):
    """Give `username` and `password`, or `id_token`."""

    username = username_field("With `id_token`, it names a new account; if absent, one is made up.")
    password = password_field(1)
    id_token = fields.String(
        validate=validate.Regexp(
            r"[!-~]{1,16384}\Z", error="Send the token as the provider gave it."
        ),
        metadata=described("An OpenID Connect ID token."),
    )
    nonce = fields.String(
        validate=validate.Length(1, 256),
        metadata=described("If given, the ID token's `nonce` must be this or its SHA-256 in hex."),
    )

    @validates_schema
    def _one_kind(self, data: dict[str, Any], **_: Any) -> None:
        at_most_one(data, "password", "id_token")
        for name in () if "id_token" in data else ("username", "password"):
            if name not in data:
                raise ValidationError("Send a username and a password, or an id_token.", name)


class PlayerChangeSchema(Body):
    username = username_field(required=True)


class PasswordChangeSchema(Body):
    current_password = password_field(1, required=True)
    new_password = password_field(passwords.MIN_LENGTH, required=True)


class PlayerSettingsChangeSchema(Body):
    """The settings to change. The others stay."""

    rules = rules_field()
    autoplay = autoplay_field()
    auto_complete = auto_complete_field()
    winnable = Switch(metadata=described("Whether new deals are proved winnable."))


class PlayerSettingsSchema(Answer):
    """What a new game starts from where its request is silent."""

    rules = text("The rule set.", "same_suit")
    autoplay = flag("Whether a click moves a card.")
    auto_complete = flag("Whether a game that cannot be lost any more plays itself.")
    winnable = flag("Whether new deals are proved winnable.")


class PlayerSchema(Answer):
    id = text("It stays the same when a guest registers.")
    username = text("Null for a guest. Show it as text, never as markup.", null=True)
    guest = flag("Whether the player has no account.")
    has_password = flag("Whether the account can be logged in to with a password.")
    issuer = text("The provider that the account logs in through, if any.", null=True)
    external_id = text("The player's id at that provider, or in the app's backend.", null=True)
    created_at = moment("When the player was made.")
    settings = one(PlayerSettingsSchema)


class LoginSchema(Answer):
    token = text("Send it as `Authorization: Bearer`. It cannot be read again.")
    player = one(PlayerSchema)


class TallySchema(Answer):
    played = whole("Games with at least one move, or resigned.")
    won = whole("Games won.")
    won_unassisted = whole("Games won that were not `assisted`.")
    won_without_help = whole("Games won with no hint and no undo, open deals included.")
    streak_game_id = text("The last unfinished game. Beginning another ends the streak.", null=True)
    current_streak = whole("Wins in a row. Resigning, or leaving a game for another, ends it.")
    best_streak = whole("The longest streak.")
    fewest_moves = whole("In a win.", null=True)
    best_time_ms = whole("The least `elapsed_ms` of a win.", null=True, format="int64")
    measured_wins = whole("The wins in the two totals. Divide by it for an average.")
    total_moves = whole("The sum of those wins' `move_count`.", format="int64")
    total_time_ms = whole("The sum of their `elapsed_ms`.", format="int64")


class StreakSchema(TallySchema):
    class Meta(Answer.Meta):
        fields = ("streak_game_id", "current_streak", "best_streak")


class TalliesSchema(TallySchema):
    by_rules = fields.Dict(
        fields.String(),
        fields.Nested(TallySchema),
        required=True,
        metadata=described("The same for each rule set, by its name."),
    )


class DailyTallySchema(Answer):
    played = whole("Ranked attempts begun.")
    won = whole("Ranked attempts won in time.")
    current_streak = whole("Days in a row with such a win, until one can no longer be won.")
    best_streak = whole("The longest such run of days.")


class StatsSchema(TalliesSchema):
    """The top level counts the games that the service dealt."""

    chosen = one(TalliesSchema, "Deals that a client chose or had seen, and past days' deals.")
    daily = one(DailyTallySchema)
    overall = one(StreakSchema, "One streak through all games, whoever chose their deals.")


class ExportedGameSchema(Answer):
    game = one(GameSchema)
    log = many(fields.String(), "The commands of each version, in move notation.")


class ExportedChallengeSchema(Answer):
    challenge = one(ChallengeSchema)
    result = one(ChallengeEntrySchema, "The player's leaderboard entry.", null=True)


class PlayerExportSchema(Answer):
    """Each of the three lists goes on in the next page, with up to 100 items in each.

    A page of long games has fewer, so read on until `next` is null.
    """

    player = one(PlayerSchema)
    stats = one(StatsSchema)
    daily_results = many(DailyResultSchema, "The player's daily wins, oldest first.")
    challenges = many(ExportedChallengeSchema, "Those that the player has made or attempted.")
    games = many(ExportedGameSchema, "Newest first.")
    next = text("The `cursor` of the next page; null on the last.", null=True)

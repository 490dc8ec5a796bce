"""What the admin key can ask, and is answered."""

from typing import Any

from marshmallow import ValidationError, fields, validate, validates_schema

from little_forty.api.schemas.games import GameSchema
from little_forty.api.schemas.inputs import (
    Body,
    Query,
    Switch,
    Text,
    Verbatim,
    at_most_one,
    described,
    rules_field,
)
from little_forty.api.schemas.outputs import Answer, day, flag, many, one, text, whole
from little_forty.api.schemas.players import (
    PlayerSchema,
    guest_token_field,
    password_field,
    username_field,
)
from little_forty.players import passwords
from little_forty.players.id_tokens import MAX_SUBJECT_LENGTH

_SUSPENDED = "Whether the player's logins and requests are refused, with 403 `player_suspended`."


def _external_id(about: str, **options: Any) -> Verbatim:
    length = validate.Length(1, MAX_SUBJECT_LENGTH)
    return Verbatim(validate=length, metadata=described(about, "user-4711"), **options)


class AdminLoginSchema(Body):
    external_id = _external_id("The user's id in your app. Case matters.", required=True)
    username = username_field("For a new account; if absent, one is made up.")
    guest_token = guest_token_field()


class PlayerSearchQuery(Query):
    absent = ("",)

    username = username_field()
    external_id = _external_id("The id from your backend or, with `issuer`, an ID token's `sub`.")
    issuer = fields.String(
        validate=validate.Regexp(r"\S{1,255}\Z", error="Send the issuer's URL."),
        metadata=described("The provider, as the settings list it."),
    )

    @validates_schema
    def _one_name(self, data: dict[str, Any], **_: Any) -> None:
        at_most_one(data, "username", "external_id")
        if not data.keys() & {"username", "external_id"}:
            raise ValidationError("Send username or external_id.", "username")


class AdminPlayerChangeSchema(Body):
    """What to change. The rest stays."""

    username = username_field()
    password = password_field(passwords.MIN_LENGTH)
    hidden = Switch(metadata=described("Whether the player is kept off every leaderboard."))
    suspended = Switch(metadata=described(_SUSPENDED))


class AdminPlayerSchema(PlayerSchema):
    hidden = flag("Whether the player is kept off every leaderboard.")
    suspended = flag(_SUSPENDED)


class AdminPlayerListSchema(Answer):
    players = many(AdminPlayerSchema, "The one who matches, or none.")


class AdminGameSchema(Answer):
    game = one(GameSchema)
    player_id = text("Its owner. Null for a game made without a token.", null=True)
    server_elapsed_ms = whole(
        "From the deal, or the upload, to the last move, by the server's clock.", format="int64"
    )


class EntryChangeSchema(Body):
    disqualified = Switch(
        required=True,
        metadata=described("True takes the entry off the board, and false puts it back."),
    )
    game_id = Text(
        str.strip,
        metadata=described("The entry's. It is needed only if a login has given the player two."),
    )


class DailyEntryQuery(Query):
    rules = rules_field("If absent, `same_suit`.")


def _by_rules(about: str) -> fields.Dict:
    metadata = described(f"{about} By the rule set's name.")
    return fields.Dict(fields.String(), fields.Integer(), required=True, metadata=metadata)


class DayOfActivitySchema(Answer):
    date = day("In UTC.")
    players = whole("The distinct guests and accounts that made a move.")
    new_players = whole("The guests and accounts that were made. Registering makes no new one.")
    games_begun = _by_rules(
        "The games that had their first move or were resigned, with a token or without."
    )
    games_won = _by_rules("The games that were won.")


class ActivitySchema(Answer):
    days = many(DayOfActivitySchema, "One for each day, oldest first.")

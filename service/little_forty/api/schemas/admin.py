"""What the admin key can ask, and is answered."""

from typing import Any

from marshmallow import ValidationError, fields, validate, validates_schema

from little_forty.api.schemas.inputs import Body, Query, Switch, Verbatim, at_most_one, described
from little_forty.api.schemas.outputs import Answer, flag, many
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

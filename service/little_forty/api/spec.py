"""The OpenAPI document, written from the routes' own declarations."""

import inspect
import re
from functools import cache
from importlib.metadata import version
from typing import Any
from urllib.parse import quote

import orjson
import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import Schema, ValidationError

from little_forty.api import render
from little_forty.api.authentication import Token
from little_forty.api.operations import Operation
from little_forty.api.reading import MAX_BODY_BYTES, MAX_KEY_LENGTH
from little_forty.api.render import Json
from little_forty.api.replies import PROBLEM
from little_forty.api.routes import ALL_ROUTES
from little_forty.api.schemas.challenges import ChallengeSchema
from little_forty.api.schemas.games import GameSchema, MoveResultSchema, ProblemSchema
from little_forty.api.schemas.inputs import Choice
from little_forty.games.record import GameRecord, Setup
from little_forty.rules import DEFAULT_RULES, Aids, Deal
from little_forty.settings import Settings

_INTRODUCTION = (
    "The backend for Little Forty, a two-deck solitaire. `/v1` only grows: ignore fields that you "
    "do not know, and expect new values in strings such as `code`. Text is read in any letter "
    "case. Answers that count against a rate limit carry `RateLimit-Limit`, "
    "`RateLimit-Remaining` and `RateLimit-Reset`."
)
_REFUSALS = {
    400: ("Malformed", "The body is not JSON."),
    401: ("Unauthenticated", "The token is missing or has ended, or the login is wrong."),
    403: ("Forbidden", "The caller may not do this, or not yet."),
    404: ("NotFound", "It does not exist, has expired, or is another player's."),
    409: ("Conflict", "It clashes with what is stored. A stale `version` brings the `game` along."),
    410: ("Gone", "Events after the cursor have expired."),
    413: ("TooLarge", f"The body has more than {MAX_BODY_BYTES:,} bytes."),
    415: ("Unsupported", "The body has a `Content-Encoding` other than gzip or deflate."),
    422: ("Invalid", "A bad field, named; or an illegal move, with the rule that it breaks."),
    429: ("RateLimited", "Too many requests."),
    503: ("Unavailable", "The store or the solver cannot take this now."),
}
_PATH_PARAMETERS = {
    "id": "As an earlier answer gave it.",
    "player_id": "As the entry gives it.",
    "date": "YYYY-MM-DD in UTC, or `today`.",
}
_RETRY_AFTER = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}
_LOCATION = {"Location": {"description": "Where to read it.", "schema": {"type": "string"}}}
_LOCATED = (GameSchema, ChallengeSchema)
_ETAG = {"ETag": {"description": "For `If-None-Match`.", "schema": {"type": "string"}}}


class _Converter(OpenAPIConverter):
    def field2property(self, field: Any) -> Json:
        described: Json = super().field2property(field)
        if field.load_default is None:
            # Such a field is only optional. Given a default of null, Kotlin sends the text "null".
            del described["default"]
            described["type"], _null = described["type"]
        if not isinstance(field, Choice) or field.enum is None:
            return described
        # A schema of its own, so that a generator writes one type for all its uses.
        if field.enum not in self.spec.components.schemas:
            self.spec.components.schema(field.enum, {"type": "string", "enum": list(field.options)})
        reference = f"#/components/schemas/{field.enum}"
        return {"$ref": reference, "description": described["description"]}


class _Marshmallow(MarshmallowPlugin):
    Converter = _Converter

    def schema_helper(self, name: str, _: Any, schema: Any = None, **kwargs: Any) -> Any:  # type: ignore[override]
        """Adds a schema's docstring, and lets any object grow: a Command is in answers too."""
        described = super().schema_helper(name, _, schema, **kwargs)  # type: ignore[no-untyped-call]
        if schema is None:
            return None
        described.pop("additionalProperties", None)
        if about := _class_of(schema).__doc__:
            described["description"] = _unwrapped(about)
        return described


def openapi_yaml(prefix: str = "") -> str:
    """The document, for a service that is reached under the path `prefix`."""
    # Writing YAML is slow, so it is done once for all prefixes.
    server = "\nservers:\n- url: {}\n"
    url = f"'{quote(prefix, safe='/%')}'" if prefix else "/"
    return _yaml().replace(server.format("/"), server.format(url), 1)


@cache
def _yaml() -> str:
    return yaml.safe_dump(openapi_document(), sort_keys=False, allow_unicode=True, width=100)


def openapi_document() -> Json:
    spec = APISpec(
        "Little Forty",
        version("little-forty"),
        "3.1.0",
        [_Marshmallow(lambda schema: _class_of(schema).__name__.removesuffix("Schema"))],
        info={"description": _INTRODUCTION},
        servers=[{"url": "/"}],
    )
    spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for status, (name, description) in _REFUSALS.items():
        response = {"description": description, "content": {PROBLEM: {"schema": ProblemSchema}}}
        spec.components.response(name, response | _headers(status, None))
    for routes in ALL_ROUTES:
        spec.tag({"name": routes.tag, "description": routes.description})
        for operation in routes.operations:
            path = re.sub(r"<(\w+)>", r"{\1}", operation.path)
            spec.path(path, operations={operation.method.lower(): _operation(operation)})
    document = spec.to_dict()
    document["components"]["schemas"]["Game"]["examples"] = [_example_game()]
    # Through JSON, so that YAML gets plain values and no aliases.
    plain: Json = orjson.loads(orjson.dumps(document, option=orjson.OPT_UTC_Z))
    return plain


def _operation(operation: Operation) -> Json:
    summary, _, description = _unwrapped(operation.view.__doc__ or "").partition("\n\n")
    first, *rest = operation.view.__name__.split("_")
    described: Json = {
        "operationId": first + "".join(map(str.title, rest)),
        "tags": [operation.tag],
        "summary": summary,
        "description": description,
        "parameters": _parameters(operation),
    }
    if operation.body is not None:
        examples = {name: {"value": value} for name, value in operation.examples.items()}
        described["requestBody"] = {
            "required": _is_required(operation.body),
            "content": {"application/json": {"schema": type(operation.body), "examples": examples}},
        }
    described = {name: value for name, value in described.items() if value}
    anonymous: list[Json] = [{}] if operation.token in (Token.OPTIONAL, Token.IF_VALID) else []
    security = [] if operation.token is Token.IGNORED else [*anonymous, {"token": []}]
    return {**described, "security": security, "responses": _responses(operation)}


def _is_required(body: Schema) -> bool:
    """No body is read as `{}`. `validate` would skip the checks that are made while loading."""
    try:
        body.load({})
    except ValidationError:
        return True
    return False


def _parameters(operation: Operation) -> list[Json]:
    parameters = [
        _text_parameter("path", name, _PATH_PARAMETERS[name]) | {"required": True}
        for name in re.findall(r"<(\w+)>", operation.path)
    ]
    if operation.query is not None:
        parameters.append({"in": "query", "schema": operation.query})
    if operation.method != "GET":
        about = (
            "A new random UUID for each request. The same key and body again gives the first "
            "answer and changes nothing: for a move, within the game's next 1,000 versions; for a "
            "new game or challenge, within a day; else within ten minutes. Without a token, "
            "whoever repeats the key gets that answer, so keep it as secret as the game or guest "
            "that it made. A token is given again only while it is valid, and only for a key of "
            "32 or more characters, 8 of them different and none 8 times in a row. Otherwise the "
            "answer has a new one."
        )
        pattern = f"^[ -~]{{1,{MAX_KEY_LENGTH}}}$"
        parameters.append(_text_parameter("header", "Idempotency-Key", about, pattern=pattern))
    if operation.token not in (Token.IGNORED, Token.ADMIN):
        about = "With the admin key as the token: the id of the player to act as."
        parameters.append(_text_parameter("header", "Act-As", about))
    if 304 in operation.answers:
        parameters.append(_text_parameter("header", "If-None-Match", "An earlier answer's ETag."))
    return parameters


def _text_parameter(place: str, name: str, about: str, **schema: str) -> Json:
    return {"in": place, "name": name, "description": about, "schema": {"type": "string", **schema}}


def _responses(operation: Operation) -> Json:
    responses: dict[int, Any] = {}
    for status, (schema, description) in operation.answers.items():
        content = {"content": {"application/json": {"schema": schema}}} if schema else {}
        responses[status] = {"description": description, **_headers(status, schema), **content}
    refusals = {
        *operation.refusals,
        *((400, 413, 415, 422) if operation.body is not None else ()),
        *((422,) if operation.query is not None or operation.method == "DELETE" else ()),
        *((401, 403, 404, 429, 503) if operation.token is not Token.IGNORED else ()),
    }
    responses |= {status: _REFUSALS[status][0] for status in refusals}
    return {str(status): responses[status] for status in sorted(responses)}


def _headers(status: int, schema: type[Schema] | None) -> Json:
    headers = {
        **(_RETRY_AFTER if status in (202, 429, 503) else {}),
        **(_LOCATION if status == 202 or (status == 201 and schema in _LOCATED) else {}),
        **(_ETAG if schema in (GameSchema, MoveResultSchema) else {}),
    }
    return {"headers": headers} if headers else {}


def _example_game() -> Json:
    deal, salt = Deal.numbered(1), "0" * 32
    setup = Setup("k3v9Qm1xT0aZ7uYbN5cR2w", DEFAULT_RULES, deal, Aids(), 1_801_418_645_000)
    setup = setup._replace(salt=salt)
    return render.game(GameRecord.new(setup, None, Settings.game_ttl), render.RenderContext(0))


def _class_of(schema: Any) -> Any:
    return schema if isinstance(schema, type) else type(schema)


def _unwrapped(docstring: str) -> str:
    return re.sub(r"(?<!\n)\n(?!\n)", " ", inspect.cleandoc(docstring))

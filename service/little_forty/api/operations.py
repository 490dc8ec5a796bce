"""A route is declared once. The declaration both checks its requests and writes its spec."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from wsgiref.types import WSGIEnvironment

from flask import Request, Response
from marshmallow import Schema

from little_forty.access import Caller, IdempotencyKey, is_id
from little_forty.access.tokens import token_digest
from little_forty.api.authentication import Token, bearer_token, identify
from little_forty.api.reading import (
    parse_json,
    read_bytes,
    read_idempotency_key,
    steps_in,
    validated,
)
from little_forty.api.render import RenderContext
from little_forty.api.replies import reply
from little_forty.backend import Backend
from little_forty.common.errors import NotFound, Refusal, TryLater, Unauthenticated
from little_forty.rules import IllegalMove
from little_forty.store.games import EarlyRead


class Call(NamedTuple):
    """What a view is given: a request whose token, body and query have been checked."""

    backend: Backend
    request: Request
    caller: Caller
    body: dict[str, Any]
    query: dict[str, Any]
    key: IdempotencyKey | None

    @property
    def now(self) -> float:
        return self.backend.clock()

    @property
    def context(self) -> RenderContext:
        return render_context(self.backend)


def render_context(backend: Backend) -> RenderContext:
    return RenderContext(backend.clock(), backend.settings.solver_is_public)


Handler = Callable[..., Response]


@dataclass(frozen=True)
class Operation:
    """One route. The view's name is its operation id, and the view's docstring its description."""

    view: Handler
    method: str
    path: str
    tag: str
    answers: Mapping[int, tuple[type[Schema] | None, str]]
    refusals: tuple[int, ...] = ()
    token: Token = Token.OPTIONAL
    body: Schema | None = None
    query: Schema | None = None
    examples: Mapping[str, Any] = field(default_factory=dict)
    # Whether the route counts a request without a token against its address. Routes under a game
    # count it against the game as they load it, and those that make something have their own rate.
    by_address: bool = False
    # Whether the route ends the token that it is called with, and answers 204. Its retry is then
    # known by its idempotency key.
    ends_token: bool = False
    # Whether SOLVER_ACCESS applies.
    uses_solver: bool = False
    # Whether a suspended player may call it.
    while_suspended: bool = False

    def handle(
        self, backend: Backend, request: Request, caller: Caller, arguments: Mapping[str, str]
    ) -> Response:
        if self.path.startswith("/v1/games/<id>"):
            caller.early_read = _early_read(backend, request.environ, arguments["id"])
        if not self.ends_token:
            identify(backend, caller, request.environ, self.token)
        elif self._repeats_ending(backend, request, caller):
            return reply(None, 204)
        if not self.while_suspended:
            caller.check_not_suspended()
        if self.uses_solver and not backend.settings.solver_is_public:
            caller.require_admin()
        if self.by_address and caller.player_id is None:
            backend.limits.spend_by_address(caller, "requests")
        body, key = {}, None
        if self.body is not None:
            raw = read_bytes(request)
            sent = parse_json(raw)
            backend.limits.spend_on_work(caller, steps_in(sent, len(raw)))
            body = validated(self.body, sent)
            key = read_idempotency_key(request, sent)
        elif self.method == "DELETE":
            key = read_idempotency_key(request, None)
        query = {} if self.query is None else validated(self.query, request.args.to_dict())
        try:
            return self.view(Call(backend, request, caller, body, query, key), **arguments)
        except (Refusal, IllegalMove) as refusal:
            # A request that is told to try later may have done part of its work, so its key holds.
            if key and not isinstance(refusal, TryLater):
                backend.idempotency.release(key)
            raise

    def _repeats_ending(self, backend: Backend, request: Request, caller: Caller) -> bool:
        """Identifies the caller, unless this retries a request that has ended its own token."""
        if key := read_idempotency_key(request, None):
            caller.receipt = token_digest(f"{self.path} {bearer_token(request.environ)} {key.text}")
        try:
            identify(backend, caller, request.environ, self.token)
        except (Unauthenticated, NotFound):
            if not backend.tokens.has_receipt(caller):
                raise
            if caller.named_id:
                backend.deletion.step(caller.named_id)
            return True
        return False


def _early_read(backend: Backend, environ: WSGIEnvironment, game_id: str) -> EarlyRead | None:
    """The read of a route's game, for the token's check to take along."""
    if "HTTP_AUTHORIZATION" not in environ or not is_id(game_id):
        return None
    key = environ.get("HTTP_IDEMPOTENCY_KEY")
    return backend.store.games.early_read(game_id, IdempotencyKey(key).digest if key else b"")


class Routes:
    """The operations under one tag of the spec."""

    def __init__(self, tag: str, description: str) -> None:
        self.tag = tag
        self.description = description
        self.operations: list[Operation] = []

    def add(self, route: str, **declaration: Any) -> Callable[[Handler], Handler]:
        method, path = route.split()

        def register(view: Handler) -> Handler:
            self.operations.append(Operation(view, method, path, self.tag, **declaration))
            return view

        return register

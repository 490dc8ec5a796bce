"""JSON answers, and every error as `application/problem+json`."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

import orjson
from flask import Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from little_forty.api import render
from little_forty.common import errors
from little_forty.games.play import StaleVersion
from little_forty.rules import CARD_ID, IllegalMove

PROBLEM = "application/problem+json"


class _Reply(Response):
    # An empty answer names no type, since some clients parse whatever is said to be JSON.
    default_mimetype = None


def reply(
    body: Any,
    status: int = 200,
    headers: Mapping[str, str] | None = None,
    content_type: str = "application/json",
) -> Response:
    """A body of None makes an empty answer."""
    all_headers = {"Cache-Control": "no-store", **(headers or {})}
    if body is None:
        return _Reply(None, status, all_headers)
    content = orjson.dumps(body, option=orjson.OPT_UTC_Z)
    return _Reply(content, status, all_headers, content_type=content_type)


def problem_for(error: Exception, context: render.RenderContext) -> Response:
    if isinstance(error, IllegalMove):
        index = {} if error.index is None else {"index": error.index}
        card = {"card": CARD_ID[error.cards[0]]} if error.cards else {}
        return _problem(422, error.code, error.detail, {}, **index, **card)
    if isinstance(error, errors.Refusal):
        return _for_refusal(error, context)
    if isinstance(error, HTTPException) and error.code and error.code < 500:
        allowed = error.valid_methods if isinstance(error, MethodNotAllowed) else None
        code = HTTPStatus(error.code).name.lower()
        headers = {"Allow": ", ".join(sorted(allowed))} if allowed else {}
        return _problem(error.code, code, error.description or error.name, headers)
    return _problem(500, "internal_error", "The service failed. The fault has been logged.", {})


def _for_refusal(refusal: errors.Refusal, context: render.RenderContext) -> Response:
    headers, extra = {}, refusal.extra
    if isinstance(refusal, errors.TryLater):
        headers["Retry-After"] = str(refusal.retry_after)
    elif isinstance(refusal, errors.Unauthenticated):
        headers["WWW-Authenticate"] = "Bearer"
    elif isinstance(refusal, StaleVersion):
        extra = {"game": render.game(refusal.record, context)}
    return _problem(refusal.status, refusal.code, refusal.detail, headers, **extra)


def _problem(
    status: int, code: str, detail: str, headers: Mapping[str, str], **extra: Any
) -> Response:
    title = HTTPStatus(status).phrase
    # It may quote a client's text, whose lone surrogates UTF-8 cannot hold.
    detail = detail.encode(errors="replace").decode()
    body = {"type": "about:blank", "title": title, "status": status, "code": code, "detail": detail}
    return reply({**body, **extra}, status, headers, PROBLEM)

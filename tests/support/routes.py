"""A request to every route in the spec, so that a new route cannot be left out."""

from little_forty.api.spec import openapi_document
from tests.support.client import DRAW, PASSWORD, UNDO

BODIES = {
    "playMoves": {"moves": [DRAW, UNDO]},
    "updateGameSettings": {"autoplay": False},
    "createSolve": {"deal_number": "1"},
    "mergeGuest": {"guest_token": "ended"},
    "updateMe": {"username": "owner"},
    "createPlayerToken": {"external_id": "1"},
    "updatePlayer": {"hidden": True},
    "logIn": {"username": "owner", "password": PASSWORD},
    "changeMyPassword": {"current_password": PASSWORD, "new_password": PASSWORD},
}


# These end the game or the caller's login, and answer with no body.
LAST = ("deleteGame", "logOut", "deleteMe")


def every_request(game, player_id="unknown", challenge_id="unknown"):
    for template, operations in openapi_document()["paths"].items():
        subject = game["id"] if template.startswith("/v1/games") else f"{game['id']}.0"
        subject = player_id if template.startswith("/v1/admin") else subject
        subject = challenge_id if template.startswith("/v1/challenges") else subject
        path = template.replace("{id}", subject).replace("{date}", "today")
        for method, operation in operations.items():
            body = BODIES.get(operation["operationId"], {}) if "requestBody" in operation else None
            yield operation["operationId"], method.upper(), path, body

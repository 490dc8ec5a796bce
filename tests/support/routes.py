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
    "updateChallenge": {"label": "Corrected"},
    "updateChallengeEntry": {"disqualified": False},
    "updateDailyEntry": {"disqualified": False},
    "logIn": {"username": "owner", "password": PASSWORD},
    "changeMyPassword": {"current_password": PASSWORD, "new_password": PASSWORD},
}


# These end the game or the caller's login, and answer with no body.
LAST = ("cancelChallenge", "deleteGame", "logOut", "deleteMe")


def every_request(game, player_id="unknown", challenge_id="unknown"):
    for template, operations in openapi_document()["paths"].items():
        subjects = {"games": game["id"], "players": player_id, "challenges": challenge_id}
        collection = template.partition("/{id}")[0].rpartition("/")[2]
        subject = subjects.get(collection, f"{game['id']}.0")
        path = template.format(id=subject, date="today", player_id=player_id)
        for method, operation in operations.items():
            body = BODIES.get(operation["operationId"], {}) if "requestBody" in operation else None
            yield operation["operationId"], method.upper(), path, body

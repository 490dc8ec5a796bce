from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from little_forty.api.routes import ALL_ROUTES
from little_forty.api.spec import openapi_document

OPERATIONS = [operation for routes in ALL_ROUTES for operation in routes.operations]

# Generated clients name their methods after these, so none may ever go.
RELEASED_OPERATION_IDS = """
    createGame getGame playMoves updateGameSettings getGameLog exportGame listRuleSets createHint
    getHint createAnalysis getAnalysis createSolve getSolve createPlayer logIn logOut getMe deleteMe
    updateMySettings changeMyPassword listMyGames getMyStats exportMyData getToday createDailyGame
    getDay getLeaderboard getHealth getReadiness
"""


def test_the_committed_document_is_the_one_that_is_served(api):
    committed = (Path(__file__).parents[2] / "openapi.yaml").read_text()
    assert api.get("/openapi.yaml").expect(200) == committed, "Run `make openapi`."


def test_the_document_is_valid_and_keeps_its_operation_ids():
    document = openapi_document()
    validate(document)
    ids = {each["operationId"] for path in document["paths"].values() for each in path.values()}
    assert ids >= set(RELEASED_OPERATION_IDS.split())


def test_generators_meet_no_closed_set_and_no_union():
    text = yaml.safe_dump(openapi_document())
    assert not [word for word in ("enum:", "oneOf:", "additionalProperties: false") if word in text]


@pytest.mark.parametrize("operation", [o for o in OPERATIONS if o.body], ids=lambda o: o.path)
def test_each_request_has_examples_that_are_accepted(operation):
    assert operation.examples
    assert not any(map(operation.body.validate, operation.examples.values()))


def test_the_example_game_fits_its_schema():
    components = openapi_document()["components"]
    validator = Draft202012Validator(
        {"$ref": "#/components/schemas/Game", "components": components}
    )
    validator.validate(components["schemas"]["Game"]["examples"][0])

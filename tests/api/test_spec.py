import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from little_forty.api.reading import MAX_BODY_BYTES
from little_forty.api.routes import ALL_ROUTES
from little_forty.api.spec import openapi_document
from tests.support.client import ADMIN_KEY, DRAW, UNDO
from tests.support.contract import operation_for
from tests.support.routes import every_request

OPERATIONS = [operation for routes in ALL_ROUTES for operation in routes.operations]

# Generated clients name their methods after these, so none may ever go.
RELEASED_OPERATION_IDS = """
    createGame getGame playMoves updateGameSettings getGameLog exportGame listRuleSets createHint
    getHint createAnalysis getAnalysis createSolve getSolve createPlayer logIn logOut getMe deleteMe
    updateMySettings changeMyPassword listMyGames getMyStats exportMyData getToday createDailyGame
    getDay getLeaderboard getHealth getReadiness updateMe getMyCalendar createPlayerToken
    findPlayers updatePlayer deleteGame createChallenge getChallenge createChallengeGame
    getChallengeLeaderboard listEvents getFeatures
"""
# And their types after these.
RELEASED_SCHEMAS = """
    FieldError Command ClickTarget GameDaily Deal Game Problem NewGame Moves Event MoveResult
    GameSettings LogEntry Log GameExport RuleSet RuleSetList Question Reason Hint Analysis NewSolve
    Solve NewPlayer PlayerSettings Player Login Credentials PlayerChange PlayerSettingsChange
    PasswordChange GameList Tally Tallies DailyTally Stats DailyResult ExportedGame PlayerExport
    DailyDeal Daily NewDailyGame LeaderboardEntry Leaderboard CalendarDay Calendar AdminLogin
    AdminPlayer AdminPlayerList AdminPlayerChange Health Features FeedEvent FeedPage GameChallenge
    NewChallenge NewChallengeGame Challenge ChallengeAttempt MakerResult ChallengeEntry
    ChallengeLeaderboard ExportedChallenge
"""


@pytest.mark.redis_only
def test_the_committed_document_is_the_one_that_is_served(api):
    committed = (Path(__file__).parents[2] / "openapi.yaml").read_text()
    assert api.get("/openapi.yaml").expect(200) == committed, "Run `make openapi`."


def test_the_document_is_valid_and_keeps_its_names():
    document = openapi_document()
    validate(document)
    ids = {each["operationId"] for path in document["paths"].values() for each in path.values()}
    assert ids >= set(RELEASED_OPERATION_IDS.split())
    assert set(document["components"]["schemas"]) >= set(RELEASED_SCHEMAS.split())


def test_generators_meet_no_union_no_closed_object_and_no_default_of_null():
    text = yaml.safe_dump(openapi_document())
    traps = ("oneOf:", "additionalProperties: false", "default: null")
    assert not [trap for trap in traps if trap in text]


def test_no_answer_has_a_closed_set():
    document = openapi_document()
    answers = [each["responses"] for path in document["paths"].values() for each in path.values()]
    texts, reached = [json.dumps([answers, document["components"]["responses"]])], set()
    while texts:
        text = texts.pop()
        assert '"enum"' not in text
        names = set(re.findall(r"#/components/schemas/(\w+)", text)) - reached
        texts += [json.dumps(document["components"]["schemas"][name]) for name in names]
        reached |= names
    assert reached >= {"Command", "Problem", "Tally"}


def test_no_query_has_a_date_that_dart_would_move_to_the_day_before():
    operations = [each for path in openapi_document()["paths"].values() for each in path.values()]
    schemas = [each["schema"] for o in operations for each in o.get("parameters", ())]
    assert not [schema for schema in schemas if schema.get("format") == "date"]


def test_a_body_is_required_where_a_request_without_one_is_refused(make_service):
    api = make_service(admin_key=ADMIN_KEY).client
    player = api.register("owner")
    player_id = player.get("/v1/me").body["id"]
    admin = api.but(token=ADMIN_KEY, act_as=player_id)
    for name, method, path, body in every_request(player.new_game(), player_id):
        if body is not None:
            is_refused = admin.request(method, path + "?wait=0").status == 422
            assert operation_for(method, path)["requestBody"]["required"] == is_refused, name


@pytest.mark.redis_only
def test_each_route_can_give_the_refusals_that_it_lists(make_service):
    """Leaves out those that depend on the service's state: 409, 410, 429 and 503."""
    api = make_service(admin_key=ADMIN_KEY).client
    player = api.register("owner")
    player_id = player.get("/v1/me").body["id"]
    admin = api.but(token=ADMIN_KEY, act_as=player_id)
    bad_query = "?limit=x&wait=x&cursor=x&rules=x&version=x&from=x"
    for name, method, path, body in every_request(player.new_game(), player_id):
        bad_path = path.replace("today", "never") + bad_query
        answers = [
            api.but(token="wrong").request(method, path, body),
            player.but(act_as=player_id).request(method, path, body),
            admin.but(act_as="nobody").request(method, path, body),
            admin.request(method, bad_path, key="\t", data="[]"),
        ]
        if body is not None:
            answers += [
                admin.request(method, path, data="{"),
                admin.request(method, path, data=" " * (MAX_BODY_BYTES + 1)),
                admin.request(method, path, body, headers={"Content-Encoding": "br"}),
            ]
        if name == "logIn":
            answers.append(api.post(path, body | {"password": "wrong"}))
        listed = {int(status) for status in operation_for(method, path)["responses"]}
        expected = {status for status in listed if status >= 400} - {409, 410, 429, 503}
        assert expected <= {answer.status for answer in answers}, name


def test_commands_are_taken_as_moves_are(api):
    game = api.new_game(deal_number="1")
    path = f"/v1/games/{game['id']}/moves"
    # As the Dart client sends it, but for the letter case.
    body = {"moves": [], "commands": [{"type": "DRAW", "source": None}, DRAW, UNDO], "log": None}
    assert api.post(path, body).expect(200)["game"]["move_count"] == 1

    slip = api.post(path, {"commands": [DRAW, {"type": "drwa"}]}).expect(422, "invalid_field")
    assert (slip["index"], slip["errors"][0]["field"]) == (1, "commands.1.type")
    for other in ({"moves": [DRAW]}, {"log": "d"}):
        assert "combined" in api.post(path, {"commands": [DRAW], **other}).expect(422)["detail"]
    assert "alone" in api.post(path, {"commands": [DRAW, {"type": "rewind"}]}).expect(422)["detail"]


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

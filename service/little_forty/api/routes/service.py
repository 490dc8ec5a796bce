from flask import Response

from little_forty.api.authentication import Token
from little_forty.api.operations import Call, Routes
from little_forty.api.replies import reply
from little_forty.api.schemas.games import FeaturesSchema, HealthSchema, ReadinessSchema

routes = Routes("Service", "What is turned on, and probes for load balancers.")


@routes.add("GET /v1/features", token=Token.IGNORED, answers={200: (FeaturesSchema, "Each one.")})
def get_features(call: Call) -> Response:
    """Read which features are turned on"""
    return reply(call.backend.settings.features)


@routes.add("GET /healthz", token=Token.IGNORED, answers={200: (HealthSchema, "It does.")})
def get_health(call: Call) -> Response:
    """Check that the process lives"""
    return reply({"status": "ok"})


@routes.add(
    "GET /readyz",
    token=Token.IGNORED,
    answers={200: (ReadinessSchema, "It does.")},
    refusals=(503,),
)
def get_readiness(call: Call) -> Response:
    """Check that the store answers"""
    return reply({"status": "ok", "store_full": not call.backend.store.ping()})

"""Holds every answer that a test receives to the OpenAPI document."""

import re
from functools import cache

from jsonschema_rs import Draft202012Validator

from little_forty.api.spec import openapi_document


@cache
def _document():
    """The document, closed to fields that it does not name."""
    document = openapi_document()
    for schema in document["components"]["schemas"].values():
        schema["additionalProperties"] = False
    return document


@cache
def _validator(reference):
    return Draft202012Validator({"$ref": reference, "components": _document()["components"]})


@cache
def _paths():
    paths = _document()["paths"].items()
    return [(re.compile(re.sub(r"{\w+}", "[^/]+", path)), each) for path, each in paths]


def operation_for(method, path):
    for pattern, operations in _paths():
        if pattern.fullmatch(path.partition("?")[0]) and method.lower() in operations:
            return operations[method.lower()]
    return None


def check_answer(method, path, answer):
    operation = operation_for(method, path)
    if operation is None:
        return
    assert str(answer.status) in operation["responses"], (method, path, answer)
    described = operation["responses"][str(answer.status)]
    if "$ref" in described:
        described = _document()["components"]["responses"][described["$ref"].split("/")[-1]]
    for header in described.get("headers", ()):
        assert header in answer.headers, (method, path, header)
    if "content" in described:
        schema = described["content"][answer.headers["Content-Type"]]["schema"]
        _validator(schema["$ref"]).validate(answer.body)
    else:
        assert answer.body is None

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.loopback.records import Traffic
from tests.loopback.spec import Spec

ID = "900000000000000001"


def body(name):
    return {"content": {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}}


def part(kind, **properties):
    return {"properties": {"type": {"enum": [kind]}, **properties}}


TINY_SPEC = {
    "paths": {
        "/users/{id}": {"get": {"responses": {"200": body("Note")}}},
        "/users/@me": {"get": {"responses": {"200": body("Titled")}}},
        "/notes": {"post": {"requestBody": body("Note"), "responses": {"200": body("Note")}}},
    },
    "components": {
        "schemas": {
            "SnowflakeType": {"type": "string"},
            "Titled": {"required": ["title"]},
            "Note": {
                "required": ["id"],
                "properties": {
                    "id": {"$ref": "#/components/schemas/SnowflakeType"},
                    "part": {"oneOf": [part(1), part(2, label={"maxLength": 3})]},
                },
            },
        }
    },
}


@pytest.fixture
def spec_file(tmp_path):
    path = tmp_path / "openapi.json"
    path.write_text(json.dumps(TINY_SPEC))
    return path


@pytest.mark.parametrize(
    ("path", "sent", "status", "answer", "expected"),
    [
        ("/notes", {"id": int(ID)}, 200, {"id": ID}, None),
        ("/notes", {"id": ID}, 503, {}, None),
        ("/notes", {}, 200, {"id": ID}, "the request POST /notes: at $, 'id' is a required"),
        ("/notes", {"id": ID}, 200, {"id": int(ID)}, "the answer 200 to POST /notes: at $.id"),
        ("/notes", {"id": ID, "part": {"type": 2, "label": "long"}}, 503, {}, "$.part.label"),
        ("/notes", {"id": ID}, 201, {"id": ID}, "the spec has only 200"),
        ("/nothing", {}, 200, {}, "no such route"),
    ],
)
def test_both_directions_are_checked(spec_file, path, sent, status, answer, expected):
    spec, valid = Spec(spec_file), json.dumps({"id": ID})
    assert list(spec.violations(Traffic("POST", "/notes", valid, 200, valid))) == []
    traffic = Traffic("POST", path, json.dumps(sent), status, json.dumps(answer))
    assert [expected in text for text in spec.violations(traffic)] == [True] * bool(expected)


TWO_TESTS = """
import asyncio, aiohttp
from tests.loopback import Server, World

async def get(path):
    async with Server(World()) as server, aiohttp.ClientSession() as session:
        await session.get(f"http://{server.address}/api/v10{path}")

def test_guilty():
    asyncio.run(get("/users/@me"))

def test_innocent():
    asyncio.run(get("/users/1"))
"""


def test_a_violation_fails_the_test_that_caused_it_and_no_other(spec_file, tmp_path):
    (tmp_path / "test_two.py").write_text(TWO_TESTS)
    settings = {
        "GRIDHUNT_TEST_DISCORD_SPEC": str(spec_file),
        "PYTHONPATH": str(Path(__file__).parents[2]),
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    command = [sys.executable, "-m", "pytest", "-p", "tests.conftest", "test_two.py"]
    run = subprocess.run(command, cwd=tmp_path, env=os.environ | settings, capture_output=True)
    assert b"'title' is a required property" in run.stdout
    assert b"FAILED test_two.py::test_guilty" in run.stdout
    assert b"1 failed, 1 passed" in run.stdout

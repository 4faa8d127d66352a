"""Each route takes the requests of release 1.0, and its answers keep their keys."""

from base64 import b64encode

import pytest

from tests.release.keys import FOLDER, cases, lost_keys

CASES = cases("routes.json")
GALLERY_VISIT = ("save", "gallery", "saved", "delete")


def answer_with_its_keys(client, case, **changes):
    request = case["request"] | changes
    if "file" in request:
        request["file"] = b64encode((FOLDER / request["file"]).read_bytes()).decode()
    response = client.post(f"/api/{case['task']}", json=request)
    assert response.status_code == case["status"], response.text
    assert lost_keys(case["keys"], response.json()) == []
    return response.json()


@pytest.mark.parametrize("name", [name for name in CASES if name not in GALLERY_VISIT])
def test_no_key_is_lost(client, name):
    answer_with_its_keys(client, CASES[name])


def test_no_key_of_the_gallery_is_lost(client):
    number = answer_with_its_keys(client, CASES["save"])["number"]
    answer_with_its_keys(client, CASES["gallery"])
    answer_with_its_keys(client, CASES["saved"], number=number)
    answer_with_its_keys(client, CASES["delete"], number=number)

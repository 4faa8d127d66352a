import re
from contextlib import contextmanager

import httpx
import pytest

from tests.web.easel import with_first_grid
from tests.web.studio import PATIENCE, serving

DESKTOP = {"viewport": {"width": 1360, "height": 850}}
DRAWING = ("/draw", "/edit", "/highlight")
REFUSED = re.compile("status of 400|ERR_CONNECTION_REFUSED")
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Its time limit is so long that a search which ends in a test was ended by something else."""
    with serving(tmp_path_factory.mktemp("studio") / "gallery.sqlite", "--time-limit", "3600") as running:
        yield running


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, timeout=PATIENCE / 1000, trust_env=False) as opened:
        yield opened


@pytest.fixture
def ask(client):
    def ask(task, **request):
        response = client.post(f"/api/{task}", json=request)
        assert response.status_code == 200, response.text
        return response.json()

    return ask


def with_a_seed(route):
    """The page sends none, and a rare seed finds no puzzle."""
    route.continue_(post_data={"seed": 1} | route.request.post_data_json)


@contextmanager
def watched_pages(browser, server):
    """Opens pages that share no storage. None may log an error, or load anything from elsewhere.

    The browser logs each refusal of bad input, so a test that provokes some sets the page's `refusals`.
    """
    pages = []

    def watch(page):
        page.errors, page.refusals, page.requested, page.drawing = [], 0, [], set()
        page.on(
            "console", lambda entry: entry.type in ("error", "warning") and page.errors.append(entry.text)
        )
        page.on("pageerror", lambda error: page.errors.append(error.stack))
        page.on("request", lambda request: page.requested.append(request.url))
        page.on("request", lambda request: request.url.endswith(DRAWING) and page.drawing.add(request))
        for ending in ("requestfinished", "requestfailed"):
            page.on(ending, lambda request: page.drawing.discard(request))
        pages.append(page)

    def new_page(**options):
        context = browser.new_context(
            base_url=server.url, permissions=["clipboard-read", "clipboard-write"], **DESKTOP | options
        )
        context.set_default_timeout(PATIENCE)
        context.route("**/api/generate", with_a_seed)
        context.on("page", watch)
        return context.new_page()

    yield new_page
    for page in pages:
        page.context.close()
    for page in pages:
        assert [error for error in page.errors if not REFUSED.search(error)] == []
        assert len(page.errors) == page.refusals
        assert all(url.startswith((server.url, "data:", "blob:")) for url in page.requested)


@pytest.fixture
def new_page(browser, server):
    with watched_pages(browser, server) as opener:
        yield opener


@pytest.fixture(scope="module")
def shared_page(browser, server):
    """For many cases that cannot disturb each other, since a fresh page costs two seconds."""
    with watched_pages(browser, server) as opener:
        yield opener()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE)


@pytest.fixture
def studio(page):
    """The color studio, once it has painted its first grid."""
    return with_first_grid(page)

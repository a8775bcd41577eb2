import pytest
from hypothesis import settings

from tests.support.virtual_pi import VirtualPi

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--update-golden", action="store_true", help="rewrite tests/golden")
    parser.addoption("--soak", action="store_true", help="run the random tests at full length")


@pytest.fixture(scope="session")
def soak(request):
    return request.config.getoption("--soak")


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test opens a real window or touches real saves."""
    monkeypatch.setenv("HANDHELD_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def virtual_pi(monkeypatch):
    """Call it with a board, to have that board on the mock pins and fake buses."""
    return lambda board: VirtualPi(board, monkeypatch)

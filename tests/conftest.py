import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from game.content.language import choice

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["HIGHGROUND_LANGUAGE"] = "en"

# Seeded and untimed, so that a run passes or fails the same way on every machine.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--renew-screenshots", action="store_true", help="replace the references that differ")
    parser.addoption("--language", help="have tests/text read the screens in a real language, such as fr")
    parser.addoption("--pictures", help="a folder in which tests/text saves the screens that it reads")


def pytest_configure(config):
    # Where Python may not write bytecode beside the source, every process that a test starts would
    # spend seconds compiling the game again.
    if sys.dont_write_bytecode and hasattr(config, "cache"):
        sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = str(config.cache.mkdir("bytecode"))
        sys.dont_write_bytecode = False
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # At its usual pace, the collector takes a tenth of the run.
    gc.set_threshold(50_000, 5, 5)


def pytest_collection_finish():
    gc.freeze()


def _reads_a_screen(test):
    # The proofreader's own tests need the made-up language.
    return "proofreader" in test.fixturenames and test.path.name != "test_proofreader.py"


def pytest_collection_modifyitems(config, items):
    if config.getoption("--language"):
        items[:] = [each for each in items if _reads_a_screen(each)]


@pytest.fixture(autouse=True, scope="session")
def _no_real_home(tmp_path_factory):
    """Keep every test away from the saves and settings of whoever runs it."""
    os.environ["HIGHGROUND_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True, scope="session")
def _shared_painting():
    # Only if a test that was collected uses the pilot, since the rest have no need of pygame.
    with pytest.MonkeyPatch.context() as patch:
        if pilot := sys.modules.get("tests.pilot"):
            from tests.painting import Picture, sharing

            patch.setattr(Picture, "_painted", sharing(pilot.SHEETS))
        yield


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    choice.forget()


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HIGHGROUND_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _no_typed_names(monkeypatch):
    """A name that one test typed would stay untranslated in the next."""
    monkeypatch.setattr("game.text._typed", {})

import pytest

from game import text
from game.ui.app.app import App
from tests.text.made_up import made_up_catalogue
from tests.text.proofreader import Proofreader


@pytest.fixture
def made_up_language():
    english = text.catalogue()
    text.use_catalogue(made_up_catalogue())
    yield
    text.use_catalogue(english)


@pytest.fixture
def proofreader(made_up_language, monkeypatch):
    """Reads every frame that the game draws, in the made-up language."""
    reader, draw = Proofreader(monkeypatch), App.draw

    def draw_and_read(app, *arguments):
        draw(app, *arguments)
        reader.read(app.canvas)

    monkeypatch.setattr(App, "draw", draw_and_read)
    return reader

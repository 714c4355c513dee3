import re
from pathlib import Path

import pytest

from game import text
from game.ui.app.app import App
from game.ui.language import use_language
from tests.text.made_up import made_up_catalogue
from tests.text.proofreader import Proofreader


@pytest.fixture
def made_up_language():
    english = text.catalogue()
    text.use_catalogue(made_up_catalogue())
    yield
    text.use_catalogue(english)


@pytest.fixture
def proofreader(request, monkeypatch):
    """Reads every frame that the game draws, in the made-up language or that of `--language`."""
    language, folder = request.config.getoption("--language"), request.config.getoption("--pictures")
    if language:
        use_language(language)
    else:
        request.getfixturevalue("made_up_language")
    name = re.sub(r"\W+", "_", request.node.name).removeprefix("test_").strip("_")
    reader = Proofreader(monkeypatch, language, folder and Path(folder).absolute() / name)
    draw = App.draw

    def draw_and_read(app, *arguments):
        draw(app, *arguments)
        reader.read(app.canvas, app.screen)

    monkeypatch.setattr(App, "draw", draw_and_read)
    return reader

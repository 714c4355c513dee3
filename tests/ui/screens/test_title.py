"""The title screen shows its menu before it does anything slow."""

from game.ui.screens import title
from tests.pilot import Pilot


def test_the_first_frame_waits_for_no_map(monkeypatch):
    loaded, load = [], title.load_board
    monkeypatch.setattr(title, "load_board", lambda path: loaded.append(path.stem) or load(path))

    def opening(context):
        context.preferences.tutorial_offered = True
        return title.first_screen(context)

    pilot = Pilot(opening, (640, 360))
    menu = pilot.text
    assert "Play " in menu
    assert loaded == []
    pilot.frame()
    pilot.frame()
    assert (loaded, pilot.text) == ([title.FRONT_MAP], menu)

"""An unexpected error keeps the autosave, writes a report and says where."""

import pygame
import pytest

from game.api import Battle
from game.cli.main import main
from game.ui.app.app import App
from game.ui.battle.screen import BattleScreen


@pytest.fixture
def shown(monkeypatch):
    """Break the battle after one order, and close the window once something else is on it."""
    lines, draw = [], App.draw

    def order_and_break(battle, seconds):
        battle.carry_out(battle.session.advice())
        raise RuntimeError("the ladder gave way")

    def read_and_close(app, surface):
        draw(app, surface)
        lines.extend(text for _, text in app.canvas.lines)
        pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(BattleScreen, "update", order_and_break)
    monkeypatch.setattr(App, "draw", read_and_close)
    return lines


def test_the_window_and_the_terminal_both_name_the_report(home, shown, capsys):
    assert main(["play", "pit"]) == 1
    (report,) = (home / "reports").iterdir()
    (autosave,) = (home / "saves").iterdir()
    assert "RuntimeError: the ladder gave way" in report.read_text("utf-8")
    said = capsys.readouterr().err
    assert (said.count("\n"), str(report) in said, "Continue" in said) == (1, True, True)
    assert report.name in "".join(shown)
    assert Battle.load(autosave).winner is None


def test_a_report_goes_elsewhere_if_its_folder_cannot_be_made(home, shown, capsys, tmp_path, monkeypatch):
    home.write_text("a file in the folder's place")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert main(["play", "pit"]) == 1
    (report,) = tmp_path.glob("*.txt")
    said = capsys.readouterr().err
    assert (str(report) in said, "Continue" in said) == (True, False)

from game.api import Battle
from game.tiled.write.writer import write_board
from tests.journeys.desktop import desktop
from tests.journeys.test_journeys import logged
from tests.ui.battle.test_abilities import BELOW, BRINK, on_the_tor


def test_a_sabreur_shoves_a_raider_off_the_tor_and_the_autosave_holds_it(tmp_path):
    write_board(on_the_tor(), tmp_path / "cliff.tmx")
    with desktop(tmp_path, "play", tmp_path / "cliff.tmx") as window:
        window.settle()
        forecasts = []
        shove = {"unit": "Bram", "action": "shove", "tile": list(BRINK), "target": "Skarn"}
        window.give(shove, before_confirming=lambda: forecasts.append(window.text))
        assert "Skarn falls 2 levels." in forecasts[0]
        assert "4 Damage" in forecasts[0]
        assert window.battle["units"]["Skarn"]["tile"] == list(BELOW)
        assert logged(window, "Skarn takes 4.")
        assert window.quit() == (0, "")
    [save] = tmp_path.rglob("autosave-*.json")
    raider = Battle.load(save).units["Skarn"]
    assert (raider.tile, raider.health) == (BELOW, 3)

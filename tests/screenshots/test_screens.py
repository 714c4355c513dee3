import pytest

from tests.screenshots import screens, tactics

SCENES = [
    screens.title,
    screens.squad_chooser,
    screens.placing_units,
    screens.forecast,
    screens.blocked_line,
    screens.from_there,
    screens.threat_map,
    screens.ways_up,
    screens.height_view,
    screens.ways_over_a_wall,
    screens.escape_roll,
    screens.on_the_rope,
    tactics.chain,
    tactics.aiming,
    tactics.marked_attack,
    tactics.downed,
]


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.__name__)
def test_screen(scene, match_reference):
    match_reference(f"screen_{scene.__name__}", scene().surface)

from game.tiled.write.writer import write_board
from tests.journeys.desktop import desktop
from tests.sketch import sketch_board


def logged(window, words):
    return any(words in line for line in window.battle["log"])


def climb_a_ladder(window):
    own = [text for text, _ in window.shown["lines"] if text in window.battle["units"]]
    for name in own:
        window.select(name)
        foot = window.battle["units"][name]["height"]
        climbs = [
            each for each in window.battle["options"] if each["by_ladder"] and each["height"] == foot + 2
        ]
        if climbs:
            window.give(climbs[0])
            return name, climbs[0]["tile"]
    raise AssertionError("no ladder is in reach of the start")


def test_from_the_title_to_a_fight_on_the_tor_and_out(tmp_path):
    with desktop(tmp_path) as window:
        window.click_on("Not now")
        assert "Highground" in window.text
        window.click(next(place for text, place in window.shown["lines"] if text.startswith("Play")))
        window.settle()

        climber, top = climb_a_ladder(window)
        assert window.battle["units"][climber]["tile"] == top
        assert logged(window, f"{climber} takes the ladder")

        window.press("x", "x")
        shot = None
        while shot is None:
            assert window.battle["round"] <= 6, "nobody has had a shot"
            if order := window.battle["advice"]:
                window.give(order)
                shot = order if order["action"] == "shoot" else None
            else:
                window.end_turn()
        assert logged(window, f"{shot['unit']} shoots at {shot['target']}")

        round_ = window.battle["round"]
        window.end_turn()
        assert window.battle["round"] == round_ + 1
        assert window.quit() == (0, "")


def test_the_camera_and_the_window_answer_real_input(tmp_path):
    with desktop(tmp_path, "play", "tor", "--window", "1280x720") as window:
        window.settle()
        left, _, zoom, _ = window.battle["camera"]
        window.point((640, 360))
        window.press("Right")
        window.settle()
        assert window.battle["camera"][0] < left
        window.xdotool("click", 4)
        window.press("e")
        window.settle()
        assert window.battle["camera"][2] > zoom
        assert window.battle["camera"][3] == 1
        window.xdotool("windowsize", window.id, 1500, 900)
        window.until(lambda: window.shown["size"] == [1500, 900], "the new size")
        assert window.quit() == (0, "")


def test_a_party_ropes_down_levitates_and_jumps_in_the_dungeon(tmp_path):
    party = {
        "A": {"role": "fighter", "rope": True},
        "B": {"role": "caster", "power": 4},
        "C": {"role": "scout", "health": 20},
    }
    shelf = """
        1  1A 0  0  0  4  0T
        1  1  0  0  0  4  4
        1  1B 0  0  0  0  0
        1  1  0  0  0  0  0
        1  1C 0  0  0  0  0
    """
    write_board(sketch_board(shelf, party), tmp_path / "shelf.tmx")
    with desktop(tmp_path, "play", tmp_path / "shelf.tmx", "--rules", "dungeon", "--seed", "3") as window:
        window.settle()
        window.give({"unit": "A", "action": "rope", "tile": [2, 0], "target": None})
        window.give({"unit": "B", "action": "levitate", "tile": [2, 2], "target": "B"})
        window.give({"unit": "C", "action": "jump", "tile": [2, 4], "target": None})
        assert [window.battle["units"][name]["height"] for name in "ABC"] == [0, 0, 0]
        assert logged(window, "C's Jump ")
        window.end_turn()
        assert window.battle["round"] == 2
        assert window.quit() == (0, "")

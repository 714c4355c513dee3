from tests.journeys.desktop import desktop


def test_set_out_fight_quit_and_continue(tmp_path):
    with desktop(tmp_path) as window:
        window.press("Escape")
        for words in ("Expedition", "Set out", "Take the road", "March"):
            window.click_on(words)
        window.settle()
        window.press("x", "x")
        window.end_turn()
        left = window.battle["units"]
        assert window.quit() == (0, "")

    with desktop(tmp_path) as window:
        assert "stop 1 of 15" in window.text
        window.click_on("Continue")
        window.settle()
        assert (window.battle["round"], window.battle["units"]) == (2, left)
        window.press("Escape")
        assert "To retreat" in window.text
        assert window.quit() == (0, "")

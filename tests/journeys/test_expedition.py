from tests.journeys.desktop import desktop


def test_set_out_fight_quit_continue_and_retreat_to_camp(tmp_path):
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
        assert "battle 1 of 6" in window.text
        window.click_on("Continue")
        window.settle()
        assert (window.battle["round"], window.battle["units"]) == (2, left)
        window.press("Escape")
        window.click_on("Retreat")
        window.click_on("Retreat")
        assert "Battle 2 of 6 is next" in window.text
        window.click_on("Menu")
        assert window.quit() == (0, "")

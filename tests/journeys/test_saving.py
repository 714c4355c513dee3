from tests.journeys.desktop import desktop


def test_save_quit_continue_and_watch_the_replay(tmp_path):
    with desktop(tmp_path, "play", "tor", "--seed", "1", "--window", "1280x720") as window:
        window.settle()
        window.press("x", "x")
        start = window.battle["units"]
        window.give(window.battle["advice"])
        window.press("Escape")
        window.click_on("Save")
        window.xdotool("type", "Quiet eve")
        window.until(lambda: "Quiet eve" in window.text, "the name")
        window.press("Return")
        window.click_on("OK")
        window.click_on("Resume")
        window.end_turn()
        left = window.battle
        assert left["units"] != start
        assert window.quit() == (0, "")

    with desktop(tmp_path) as window:
        window.click_on("Continue")
        window.settle()
        assert [window.battle[part] for part in ("round", "units", "log")] == [2, left["units"], left["log"]]
        assert window.quit() == (0, "")

    (slot,) = (tmp_path / "saves").glob("slot-quiet-eve-*.json")
    with desktop(tmp_path, "replay", slot) as window:
        window.until(lambda: "Order 1 of 1" in window.text, "the replay's end")
        window.click_on("Leave")
        assert (window.game.wait(60), window.game.stderr.read()) == (0, "")

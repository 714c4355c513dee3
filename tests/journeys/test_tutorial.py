from game.campaign.tutorial.lesson import lessons
from tests.journeys.desktop import desktop


def coach(window):
    return window.shown["coach"]


def follow_the_card(window):
    """Click, or rest on, whatever the coach marks, until the lesson's last step is done."""
    while (mark := coach(window)) and not mark["finished"]:
        if mark["words"].startswith("Rest"):
            window.point(mark["pixel"])
        else:
            window.click(mark["pixel"])
        if "can still act" in window.text:
            window.press("Return")
        window.settle()


def click_through(window, words):
    """Press a dialog's button, which ignores the first moments' clicks."""

    def pressed():
        window.click_on(words)
        return words not in window.text

    window.until(lambda: words in window.text, f"a button for {words!r}")
    window.until(pressed, f"{words!r} to be taken")
    window.settle()


def test_from_the_first_start_through_every_lesson_and_back_the_next_day(tmp_path):
    course = lessons()
    with desktop(tmp_path) as window:
        click_through(window, "Start the tutorial")
        window.press("t")
        assert "Do not end the turn yet" in window.text
        window.press("x", "x")
        for number, lesson in enumerate(course, 1):
            assert f"Lesson {number} of {len(course)}: {lesson.title}" in window.text
            follow_the_card(window)
            if number < len(course):
                click_through(window, f"Next: {course[number].title}")
        window.until(lambda: "set out on an expedition" in window.text, "the farewell")
        click_through(window, "To the title screen")
        assert "Continue" not in window.text
        assert window.quit() == (0, "")

    with desktop(tmp_path) as window:
        assert "Start the tutorial" not in window.text
        window.click_on("Tutorial")
        assert f"{len(course)} of {len(course)} lessons done." in window.text

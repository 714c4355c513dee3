from math import inf

from game.analysis.background_tasks import PAUSES_A_FRAME, BackgroundTask, TaskQueue


def question(pauses, log, name="A"):
    def work():
        for _ in range(pauses):
            log.append(name)
            yield
        return name

    return BackgroundTask(work())


def test_without_a_clock_each_asking_does_a_counted_share():
    log, agenda = [], TaskQueue()
    asked = question(PAUSES_A_FRAME + 2, log)
    assert (agenda.ask(asked), len(log)) == (None, PAUSES_A_FRAME)
    assert agenda.ask(asked) == "A"
    assert not agenda.work(inf)


def test_with_a_clock_questions_wait_for_spare_time_and_take_turns_in_it():
    log, agenda = [], TaskQueue(timed=True)
    first, second = question(3, log), question(1, log, "B")
    assert [agenda.ask(each) for each in (first, first, second)] == [None] * 3
    assert not log
    assert agenda.work(inf)
    assert "".join(log) == "ABAA"
    assert [agenda.ask(first), agenda.ask(second), agenda.work(inf)] == ["A", "B", False]


def test_a_question_gets_a_little_from_the_latest_frame_and_nothing_once_it_is_not_asked():
    log, agenda = [], TaskQueue(timed=True)
    agenda.ask(question(5, log))
    assert agenda.work(-1)
    assert not agenda.work(inf)
    assert log == ["A"]

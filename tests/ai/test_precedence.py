from concurrent.futures import ThreadPoolExecutor, wait

from game.ai.precedence import PRECEDENCE
from game.battle.session import Session
from tests.sketch import sketch_board


def test_thought_on_a_thread_stands_still_for_a_frame_and_then_gives_the_same_order():
    session = Session(sketch_board("0A 0 0 0 0 0 0 0T"), seed=1)
    with ThreadPoolExecutor(1) as thread:
        with PRECEDENCE:
            order = session.advice()
            thought = thread.submit(session.advice)
            assert not wait([thought], 0.5).done
        assert thought.result() == order

"""Lets other work have the interpreter to itself while the opponent thinks on a thread.

Left alone, two threads take turns at every call into numpy, and a frame makes hundreds.
"""

from threading import RLock

PRECEDENCE = RLock()
"""Thought stands still while another thread holds this, so its holder must not wait for a thought."""


def give_way() -> None:
    with PRECEDENCE:
        pass

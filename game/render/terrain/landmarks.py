"""What makes each landmark more than its heights."""

from game.render.layout import Land, Plan


def lay(plan: Plan, land: Land) -> None:
    pass

"""The two moments that the camera dwells on: the blow that decides a battle, and the taking of the summit."""

from collections.abc import Sequence
from dataclasses import replace

from game.battle.seen_events import SeenEvent
from game.render.playback import effects as fx
from game.render.playback.clip import CHEST, GOLD, Clip, over, raised
from game.render.playback.overlap import StagedEvent
from game.rules.model import events as ev

SUMMIT_SECONDS = 1.7
"""Until the fog has gone. The enemies that it hid then appear, as the camera comes back."""


def frame_decisive_blows(staged_events: Sequence[StagedEvent]) -> None:
    """Close in, in place, on a blow that fells a boss or ends the battle. It starts only as that lands."""
    last: StagedEvent | None = None
    for staged in staged_events:
        event, view = staged.seen.event, staged.seen.after
        if isinstance(event, ev.Hurt) and not view.units[event.unit].health:
            boss = view.units[event.unit].profile.boss
            last = None if boss else staged
            if boss:
                _close_in(staged)
        elif isinstance(event, ev.PropHurt) and not view.props[event.prop].health:
            last = last or staged
        elif isinstance(event, ev.Acted | ev.TurnBegan):
            last = None
        elif isinstance(event, ev.BattleEnded) and last:
            _close_in(last)


def _close_in(staged: StagedEvent) -> None:
    clip, event = staged.clips[0], staged.seen.event
    name = event.unit if isinstance(event, ev.Hurt) else None
    # It stays close until the victim is on the ground.
    framing = fx.Framing(clip.focus[-1], 1.5, name, ease=0.1, seconds=2.3)
    staged.clips[0] = replace(clip, effects=(*clip.effects, framing, fx.Slowdown(0.3, seconds=0.7)))


def summit_taken(seen: SeenEvent) -> Clip:
    """Draw back from whoever stands on the summit, as the fog rolls away down the land."""
    view = seen.after
    tile = next(unit.tile for unit in view.own if unit.tile in view.board.summit)
    top = over(view, tile)
    shown = (
        fx.Framing(top, 0.75, ease=0.45, seconds=2.5),
        fx.FogLifting(tile, seconds=SUMMIT_SECONDS),
        fx.Sparks(raised(top, CHEST), GOLD, 90, 110, 26, seconds=1.3),
        *(fx.Ring(top, GOLD, (0.4, 4 - wave), seconds=0.9, delay=0.25 * wave) for wave in range(3)),
    )
    return Clip(view, SUMMIT_SECONDS, focus=(top,), effects=shown, cue="horn", for_show=True)

"""Gold and items, found and handed over."""

from collections.abc import Iterator
from dataclasses import replace
from math import pi, sin

from game.content.library import Content
from game.level.grid import Tile
from game.render.playback.clip import CHEST, GOLD, WHITE, Clip, Motion, over, raised, text_over
from game.render.playback.effects import Coins, FloatingText, Sparks, Token
from game.render.playback.gestures import shifted
from game.render.playback.resting import towards
from game.render.stage import Figure
from game.rules.model import events as ev
from game.rules.model.view import View
from game.text import tr

MOST_COINS = 24


def found(content: Content, view: View, event: ev.Found, source: Tile) -> Iterator[Clip]:
    """Yield the clips of treasure that rises from a tile, and goes to its finder."""
    lid, finder = over(view, source, 0.7), view.units[event.unit]
    above = raised(lid, 1.8)
    if event.gold:
        coins = Coins(lid, min(4 + event.gold // 5, MOST_COINS), seconds=0.9)
        amount = FloatingText(above, tr("+{amount} gold", amount=event.gold), GOLD, large=True)
        yield Clip(view, 0.4, focus=(above,), effects=(coins, amount), cue="gold")
    if item := content.items.get(event.item):
        rising = Token(lid, above, item.icon, seconds=0.5)
        glints = Sparks(above, GOLD, 70, 20, 16, seconds=0.7, delay=0.2)
        title = FloatingText(raised(above, 0.5), tr(item.title), WHITE, seconds=1.6, delay=0.2)
        yield Clip(view, 0.5, focus=(above,), effects=(glints, rising, title), cue="treasure")
        taken = Token(above, over(view, finder.tile, CHEST), item.icon, seconds=0.2)
        yield Clip(view, 0.2, effects=(taken,), cue=item.sound or None)
    if not (event.gold or item):
        yield Clip(view, 0.4, effects=(FloatingText(above, tr("Empty"), WHITE),))


def handed(content: Content, view: View, event: ev.Handed) -> Iterator[Clip]:
    item, giver, taker = content.items[event.item], view.units[event.unit], view.units[event.to]
    ends = over(view, giver.tile, CHEST), over(view, taker.tile, CHEST)

    def reach(figure: Figure, t: float) -> Figure:
        return shifted(replace(figure, heading=towards(taker.tile, giver.tile)), 0.15 * sin(pi * t))

    passed = Token(*ends, item.icon, arc=1.0, seconds=0.55)
    yield Clip(view, 0.55, {taker.name: Motion(reach, True)}, focus=ends, effects=(passed,), cue="hand_over")
    yield Clip(view, effects=(text_over(view, taker, tr(item.title), WHITE),))

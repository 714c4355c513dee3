"""Short scenes on one row of tiles, played with the highest dice and summed up in a line.

A cast such as `S=archer+falcon_arrows T=ogre` gives figures their types, items, traits and promotions. All
have the numbers in `PLAIN` or `STANDARD`, and half of their 40 health unless they are `+unhurt`.
An order is a figure, an action, and a target or a column; `end`
ends the phase, and `wait 2` lets two rounds pass.
 The summary names what changed: `T -3 >2 prone` lost 3 health, went 2 tiles to the right
and lies prone. The modifiers of the last roll follow in brackets.
"""

from game.battle.referee.apply import apply
from game.rules.model import events as ev
from game.rules.model.chance import Purpose
from game.rules.registry import ruleset
from tests.forcing import STANDARD, HighDice, of_kind, order, referee_on
from tests.rules.dungeon.delve import PLAIN
from tests.sketch import PLAYERS

UNREMARKED = {"pinned", "revealed", "rope"}
NUMBERS = {"squad": STANDARD, "dungeon": PLAIN}
UNNAMED = {"squad": ("sabreur", "sabreur"), "dungeon": ("shieldbearer", "goblin")}


def staged(cast, drawing, rules="dungeon"):
    content, unhurt = ruleset(rules).content, set()
    units = {
        name: NUMBERS[rules] | {"health": 40, "type": UNNAMED[rules][name not in PLAYERS]}
        for name in drawing
        if name.isupper()
    }
    for name, _, given in (part.partition("=") for part in cast.split()):
        kind, *held = given.split("+")
        assert set(held) <= {"unhurt", *content.all_traits}
        kind = kind or units[name]["type"]
        units[name] |= {
            "type": kind,
            "items": [each for each in held if each in content.items],
            "promotions": frozenset(held) & frozenset(content.promotions),
            "traits": (*content.units[kind]["player"].traits, *filter(content.traits.get, held)),
        }
        unhurt |= {name} if "unhurt" in held else set()
    referee = referee_on(drawing, rules, units, [6], legend={"c": "cracked_floor", "e": "web"})
    referee.dice = HighDice()
    for name in units.keys() - unhurt:
        referee.state = apply(referee.state, ev.Hurt(name, 20))
    return referee


def play(referee, orders):
    for words in (each.split() for each in orders.split(";")):
        if words == ["end"]:
            referee.end_turn()
            continue
        if words[0] == "wait":
            for _ in range(2 * int(words[1])):
                referee.end_turn()
            continue
        name, action, aim = (*words, "")[:3]
        order(referee, name, action, *([(int(aim), 0)] if aim.isdigit() else [None, aim or None]))


def outcome(cast, drawing, orders, rules="dungeon"):
    referee = staged(cast, drawing, rules)
    before = referee.state
    play(referee, orders)
    checks = [each.check for each in of_kind(referee.events, ev.Checked)]
    last = [each.modifiers for each in checks if each.purpose is not Purpose.CRITICAL][-1:]
    modifiers = [f"[{name}{by:+}]" for each in last for name, by in each.items() if by and name != "aim"]
    return ", ".join([*changes(before, referee.state), *modifiers])


def changes(before, after):
    for name, unit in after.units.items():
        if name not in before.units:
            yield f"new {unit.side} {unit.type}"
        elif words := list(_of_unit(before.units[name], unit)):
            yield " ".join([name, *words])
    kinds = [{prop.type for prop in state.props.values()} for state in (before, after)]
    yield from (f"new {kind}" for kind in sorted(kinds[1] - kinds[0]))
    yield from (f"new {way}" for tile, way in after.board.ways.items() if tile not in before.board.ways)
    yield from (f"ground {rise:+}" for rise in (after.board.heights - before.board.heights).flat if rise)


def _of_unit(was, now):
    if now.health != was.health:
        yield f"{now.health - was.health:+}"
    if tiles := now.tile[0] - was.tile[0]:
        yield f">{tiles}" if tiles > 0 else f"<{-tiles}"
    yield from sorted(now.statuses - was.statuses - UNREMARKED)
    yield from (f"no {name}" for name in sorted(was.statuses - now.statuses - UNREMARKED))

"""The threat of one enemy, found slowly and plainly: every order from every place, each with its forecast."""

from msgspec.structs import replace

from game.analysis.threat.stances import opening_for
from game.content.effects import Damage, PlaceProp
from game.rules.forecast import after_success, forecast, leads_to
from game.rules.model.events import EscapeSet, Gait, Stepped
from game.rules.model.units import Meter


def places(rules, opening, name):
    """Return each view from which an enemy could attack, with the chance of getting there."""
    found, waiting = {}, [(opening, 1.0)]
    for view, chance in waiting:
        foe = view.units[name]
        state = foe.tile, foe.statuses, foe.escaped_from, rules.stride(foe)
        if foe.left(Meter.ACTIONS) and chance > found.get(state, (view, 0))[1]:
            found[state] = view, chance
            for option in rules.moves(view, foe) + rules.actions(view, foe):
                if option.mover == name or leads_to(option, EscapeSet):
                    waiting.append((after_success(rules, view, option), chance * option.chance))
    return found.values()


def plain_threat(rules, view, unit, foe):
    """Return the likeliest hit, the most damage, and whether there is a fall, for each tile under threat."""
    tiles = set(view.board.standable_tiles()) - {each.tile for each in view.units.values() if each != unit}
    found = {}
    for there, arrives in places(rules, opening_for(rules, view, foe, unit), foe.name):
        attacker = there.units[foe.name]
        for tile in tiles - {attacker.tile}:
            duel = replace(there, units={foe.name: attacker, unit.name: replace(unit, tile=tile)})
            for option in rules.actions(duel, attacker):
                if option.attack and (blow := blow_of(rules, duel, option, unit.name)):
                    new = arrives * option.chance, *blow
                    found[tile] = tuple(map(max, new, found.get(tile, new)))
    return found


def blow_of(rules, view, option, victim):
    """A bare push into a wall is no blow, although it takes 1."""
    foreseen, ability = forecast(rules, view, option), rules.content.abilities[option.action]
    steps = (event for event, _ in foreseen.events if isinstance(event, Stepped) and event.unit == victim)
    falls = any(step.gait is Gait.PUSHED_OFF for step in steps)
    wounds = not ability.effects or ability.has(Damage | PlaceProp) or ability.target == "prop"
    harm = foreseen.prospects.get(victim)
    return (max(harm.most, harm.critical_most), falls) if harm and (wounds or falls) else None

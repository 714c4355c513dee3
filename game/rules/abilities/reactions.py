"""What a status does about an enemy's step."""

from msgspec.structs import replace

from game.content.abilities import FIXED_RULES
from game.content.traits import Stat, Status
from game.rules.abilities import targeting
from game.rules.abilities.modifiers import Use
from game.rules.model.events import StatusSet, Stepped
from game.rules.model.options import Attempt, Effects, Option, offered
from game.rules.model.units import PRONE, REVEALED, Unit
from game.rules.model.view import View
from game.rules.ruleset import Payment, Ruleset
from game.rules.vision import side_sees


def is_watching(rules: Ruleset, unit: Unit) -> bool:
    return any(isinstance(each, Status) and each.reacts_with for each in rules.bonuses(unit).traits)


def reaction(rules: Ruleset, view: View, unit: Unit, status: Status, step: Stepped) -> Option | None:
    """Return the use of a status's ability on whoever has just stepped, if it reaches them."""
    ability, mover = rules.ability(unit, status.reacts_with), view.units[step.unit]
    if PRONE in unit.statuses or mover.downed:
        return None
    if ability.id in FIXED_RULES[rules.name]:
        rulings = rules.fixed_rulings(view, unit, ability, [mover], step)
        found = next((each for each in offered(rulings) if each.target == mover.name), None)
    elif all(
        targeting.why_not_at(rules, view, unit, ability, tile, replace(mover, tile=tile), reacting=True)
        for tile in (mover.tile, step.origin)[: 1 + status.reacts_to_leaving]
    ):
        found = None
    else:
        found = targeting.option(rules, view, unit, ability, mover.tile, mover, Payment((), ""), step)
    if found is None:
        return None
    effects: Effects = (StatusSet(unit.name, status.id, on=False), *found.effects)
    if Use(rules, view, ability.id, unit, mover, reacting=True).total(Stat.KEEP_REACTION):
        kept = StatusSet(unit.name, status.id, True, unit.timers.get(status.id))
        if any(isinstance(each, Attempt) for each in effects):
            effects = tuple(
                replace(each, success=(kept, *each.success)) if isinstance(each, Attempt) else each
                for each in effects
            )
        else:
            effects = found.effects
    if not side_sees(rules, view.board, view.units.values(), unit.side)(mover.tile):
        # A blow at one who is stepping out of sight would otherwise be struck at nobody.
        effects = (StatusSet(mover.name, REVEALED, on=True), *effects)
    return replace(found, effects=effects)

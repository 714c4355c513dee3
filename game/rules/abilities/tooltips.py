"""Writes an ability's button from its definition: its range, its numbers and its cost."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.content import effects as do
from game.content.abilities import Ability, Condition, Roll, Target
from game.content.dice import Amount
from game.content.limits import MAX_RANGE, MOST_MOVE
from game.content.props import PropType
from game.content.traits import Item, Status, Trait
from game.content.units import Profile, Weapon
from game.level.names import cover_name, way_name
from game.rules.abilities import items, targeting
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import ActionButton, Ruleset
from game.terms import Cover, Side, Way
from game.text import comma_list, sentences, tr, trn


def button(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> ActionButton:
    facts = [*_aim(ability), *effect_sentences(rules, unit.side, ability)]
    facts += [rules.payment(view, unit, ability).price, *_limits(ability)]
    if items.used_up(rules, unit, ability):
        facts.append(tr("One use."))
    traits = rules.bonuses(unit).traits
    if by := [tr(it.title) for it in traits if any(ability.id in each.abilities for each in it.changes)]:
        facts.append(tr("Changed by: {traits}.", traits=comma_list(by)))
    refusal = targeting.why_not_now(rules, view, unit, ability)
    if not refusal and ability.target is Target.SELF:
        refusal = targeting.why_not_at(rules, view, unit, ability, unit.tile, unit)
    badge = _badge(view, unit, ability)
    return plain_button(ability, refusal or _nothing_to_aim_at(ability), *facts, badge=badge)


def _badge(view: View, unit: Unit, ability: Ability) -> str:
    """Return the rounds to wait, or else the charges that are left."""
    wait = unit.cooldowns.get(ability.id, 0) - view.round
    if wait > 0 and not targeting.is_used_up(unit, ability):
        return str(wait)
    return (
        f"\N{MULTIPLICATION SIGN}{ability.charges - unit.uses.get(ability.id, 0)}" if ability.charges else ""
    )


def effect_sentences(rules: Ruleset, side: Side, ability: Ability) -> Iterator[str]:
    """Yield what an ability reaches and does."""
    yield from _reach(ability)
    for effect in ability.effects:
        if isinstance(effect, do.UnitEffect):
            yield from _on_unit(rules, effect)
        else:
            yield from _on_tile(rules, side, effect)


def prop_sentences(rules: Ruleset, kind: PropType) -> Iterator[str]:
    """Yield the numbers of all that a prop does."""
    if kind.impact:
        yield tr("It does {amount} damage to whoever it rolls into.", amount=amount_text(rules, kind.impact))
    if kind.impact_per_level:
        yield tr(
            "Damage {change} for each level that it comes down.", change=format(kind.impact_per_level, "+")
        )
    if kind.gold:
        least, most = kind.gold.span
        gold = str(least) if least == most else f"{least}-{most}"
        yield tr("It holds {gold} gold.", gold=gold)
    if kind.loot:
        yield tr("It holds an item that the party lacks, while there are any.")
    for name in dict.fromkeys(filter(None, (kind.bursts, kind.entered, kind.stood_on, kind.opened))):
        # A burst may leave a prop behind, whose own numbers would be one step too far.
        ability = rules.content.abilities[name]
        yield from _reach(ability)
        for effect in ability.effects:
            if isinstance(effect, do.UnitEffect):
                yield from _on_unit(rules, effect)
            elif isinstance(effect, do.ChangeTerrain) and effect.rise:
                yield from _terrain(effect)


def plain_button(ability: Ability, refusal: str, *facts: str, badge: str = "") -> ActionButton:
    return ActionButton(ability.id, tr(ability.title), ability.icon, tr(ability.hint), facts, refusal, badge)


def amount_text(rules: Ruleset, amount: Amount) -> str:
    least, most = amount.span
    return str(least) if least == most else amount.notation if rules.wording.shows_dice else f"{least}-{most}"


def weapon_numbers(profile: Profile, damage: Callable[[Weapon], str], reach: int = 1) -> dict[str, str]:
    """Return each weapon's damage, and then its range, for a card. `reach` is that of the unit's blows."""
    numbers = {}
    if ranged := profile.ranged:
        numbers[tr(ranged.title)] = damage(ranged)
        numbers[tr("Range")] = str(ranged.range) if ranged.range else tr("in sight")
    if melee := profile.melee:
        numbers[tr(melee.title)] = damage(melee)
        # Beside a gun's range, it goes without saying that a knife reaches a neighbour.
        if reach > 1 or not ranged:
            numbers[tr("Reach")] = str(reach)
    return numbers


def item_sentences(rules: Ruleset, side: Side, item: Item) -> Iterator[str]:
    """Yield all that an item does for whoever carries it."""
    yield from status_numbers(rules, item)
    for ability in map(rules.content.abilities.__getitem__, item.abilities):
        yield from filter(None, [tr(ability.hint)])
        yield from (*_aim(ability), *effect_sentences(rules, side, ability), *_limits(ability))
    if item.used_up:
        yield tr("One use.")
    if item.spare_for:
        yield tr(
            "Comes out when the party has no {item}.", item=tr(rules.content.items[item.spare_for].title)
        )
    if not item.starts:
        yield tr(items.SLOT_FACTS[item.slot])
    if item.worth:
        yield tr("Worth {gold} gold.", gold=item.worth)


def status_numbers(rules: Ruleset, status: Trait) -> Iterator[str]:
    """Yield a sentence for each thing that a status, or the like, does."""
    if status.hint:
        yield tr(status.hint)
    if status.move and status.move > -MOST_MOVE:
        yield tr("Move {change}.", change=format(status.move, "+"))
    if status.aim and not rules.wording.shows_dice:
        yield tr("Aim {change}.", change=format(status.aim, "+"))
    if status.sight:
        yield tr("Sight {change}.", change=format(status.sight, "+"))
    if status.initiative and rules.wording.shows_dice:
        yield tr("Initiative {change}.", change=format(status.initiative, "+"))
    yield from _steadiness(status)
    # A hint says what the changes do in better words than these.
    for change in () if status.hint else status.changes:
        for name in change.abilities:
            ability = change.applied_to(rules.content.abilities[name])
            facts = sentences(
                *_aim(ability), *effect_sentences(rules, Side.PLAYER, ability), *_limits(ability)
            )
            yield tr("{ability} becomes: {facts}", ability=tr(ability.title), facts=facts)
    if isinstance(status, Status) and status.damage:
        yield tr("{amount} damage as each turn starts.", amount=amount_text(rules, status.damage))


def _steadiness(trait: Trait) -> Iterator[str]:
    if trait.fall > 0:
        yield tr("Being knocked off a height deals {amount} more damage.", amount=trait.fall)
    elif trait.fall:
        yield tr("Being knocked off a height deals {amount} less damage.", amount=-trait.fall)
    if trait.footing >= MAX_RANGE:
        yield from () if trait.hint else [tr("Nothing pushes or pulls it.")]
    elif (tiles := trait.footing) > 0:
        yield trn(
            "A push or a pull moves it {count} tile less.",
            "A push or a pull moves it {count} tiles less.",
            tiles,
        )
    elif tiles:
        yield trn(
            "A push or a pull moves it {count} tile more.",
            "A push or a pull moves it {count} tiles more.",
            -tiles,
        )


def _nothing_to_aim_at(ability: Ability) -> str:
    if ability.refusal:
        return tr(ability.refusal)
    if ability.target is Target.ENEMY:
        return tr("No enemy is in reach.")
    if ability.target in (Target.PROP, Target.DOWNED):
        return tr("Nothing that it works on is in reach.")
    return tr("No friend is in reach.") if ability.target is Target.FRIEND else tr("No tile is in reach.")


def _aim(ability: Ability) -> Iterator[str]:
    if ability.target is Target.ENEMY:
        yield trn("An enemy within {count} tile.", "An enemy within {count} tiles.", ability.range)
    elif ability.target is Target.FRIEND:
        yield trn("A friend within {count} tile.", "A friend within {count} tiles.", ability.range)
    elif ability.target is Target.TILE:
        yield trn("Any ground within {count} tile.", "Any ground within {count} tiles.", ability.range)
    elif ability.target is Target.PROP:
        yield trn("A prop within {count} tile.", "A prop within {count} tiles.", ability.range)
    elif ability.target is Target.DOWNED:
        yield trn(
            "A downed friend within {count} tile.", "A downed friend within {count} tiles.", ability.range
        )


def _reach(ability: Ability) -> Iterator[str]:
    if Condition.ABOVE in ability.requires:
        yield tr("Only from above.")
    if Condition.BELOW in ability.requires:
        yield tr("Only from below.")
    if ability.range_per_level:
        yield tr("Range +{more} for each level above the target.", more=ability.range_per_level)
    if ability.levels == 0:
        yield tr("Only on the same level.")
    elif ability.levels is not None:
        yield trn("At most {count} level up or down.", "At most {count} levels up or down.", ability.levels)
    if ability.area and ability.affects == "enemies":
        yield trn(
            "Reaches every enemy within {count} tile.",
            "Reaches every enemy within {count} tiles.",
            ability.area,
        )
    elif ability.area and ability.affects == "friends":
        yield trn(
            "Reaches every friend within {count} tile.",
            "Reaches every friend within {count} tiles.",
            ability.area,
        )
    elif ability.area and not ability.has(do.UnitEffect):
        yield trn(
            "Covers the ground within {count} tile.", "Covers the ground within {count} tiles.", ability.area
        )
    elif ability.area:
        yield trn(
            "Also reaches everyone within {count} tile, friends too.",
            "Also reaches everyone within {count} tiles, friends too.",
            ability.area,
        )
    if ability.roll is Roll.ATTACK:
        yield tr("Rolls to hit.")
    elif ability.roll is Roll.DIE:
        yield tr("Works on {needs}+.", needs=ability.needs)


def _on_unit(rules: Ruleset, effect: do.UnitEffect) -> Iterator[str]:
    match effect:
        case do.Damage():
            yield from _damage(rules, effect)
        case do.Heal():
            yield tr("Restores {amount} health.", amount=amount_text(rules, effect.amount))
        case do.Revive():
            yield tr("Stands up with {amount} health.", amount=amount_text(rules, effect.amount))
        case do.ThrowBack():
            yield tr("Throws a climber back down.")
        case do.Halt():
            yield tr("Ends the move.")
        case do.Push():
            yield trn("Pushes {count} tile.", "Pushes {count} tiles.", effect.tiles)
        case do.Pull():
            yield trn("Pulls {count} tile.", "Pulls {count} tiles.", effect.tiles)
        case do.GiveStatus():
            yield from _status(rules, rules.content.statuses[effect.status], effect.rounds)
        case do.GiveAction():
            yield tr("Gives one more action.")
        case do.HandOver():
            yield tr("Hands over: {item}.", item=tr(rules.content.items[effect.item].title))


def _status(rules: Ruleset, status: Status, rounds: int) -> Iterator[str]:
    if not status.stance:
        yield trn(
            "{status} for {count} turn.", "{status} for {count} turns.", rounds, status=tr(status.title)
        )
    # Its changes may give this very status, and would be told without end.
    yield from status_numbers(rules, replace(status, changes=()))
    if status.reacts_with:
        effects = rules.content.abilities[status.reacts_with].effects
        plain = (
            each
            for each in effects
            if isinstance(each, do.UnitEffect) and not isinstance(each, do.GiveStatus)
        )
        yield from (text for each in plain for text in _on_unit(rules, each))


def _on_tile(rules: Ruleset, side: Side, effect: do.TileEffect) -> Iterator[str]:
    match effect:
        case do.StepBack():
            yield trn("Steps {count} tile back.", "Steps {count} tiles back.", effect.tiles)
        case do.PlaceProp():
            kind = rules.content.props[effect.prop]
            yield from prop_sentences(rules, kind)
            if kind.rounds and not kind.bursts:
                yield trn("It lasts {count} round.", "It lasts {count} rounds.", kind.rounds)
        case do.SpawnUnit():
            yield tr("Calls up: {unit}.", unit=tr(rules.content.units[effect.unit][side].title))
        case do.ChangeTerrain(on="target"):
            yield from _terrain(effect)


def _damage(rules: Ruleset, effect: do.Damage) -> Iterator[str]:
    yield tr("{amount} damage.", amount=amount_text(rules, effect.amount))
    if effect.per_level:
        yield tr("Damage {change} for each level above the victim.", change=format(effect.per_level, "+"))
    if effect.per_descent:
        yield tr(
            "Damage {change} for each level come down in this turn.", change=format(effect.per_descent, "+")
        )
    if "toughness" in effect.less:
        yield tr("Toughness is taken off it.")
    if "armour" in effect.less:
        yield tr("Armour is taken off it.")


def _terrain(effect: do.ChangeTerrain) -> Iterator[str]:
    if effect.rise > 0:
        yield trn("Raises the ground by {count} level.", "Raises the ground by {count} levels.", effect.rise)
    elif effect.rise < 0:
        yield trn("Lowers the ground by {count} level.", "Lowers the ground by {count} levels.", -effect.rise)
    if effect.way == "none":
        yield tr("Removes any ramp, ledge or ladder.")
    elif effect.way:
        yield tr("Builds: {thing}.", thing=way_name(Way(effect.way)))
    if effect.cover == "none":
        yield tr("Removes any cover.")
    elif effect.cover == "break":
        yield tr("Breaks cover.")
    elif effect.cover:
        yield tr("Builds: {thing}.", thing=cover_name(Cover(effect.cover)))


def _limits(ability: Ability) -> Iterator[str]:
    if ability.cooldown:
        yield trn("Ready again after {count} round.", "Ready again after {count} rounds.", ability.cooldown)
    if ability.charges:
        yield trn("{count} use in a battle.", "{count} uses in a battle.", ability.charges)

"""The cards for what stands on the tile under the cursor: an enemy, or props."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from game.analysis.hazards import TURNS_A_ROUND, is_mark, turns_until_gone
from game.content.abilities import Ability
from game.content.traits import Promotion
from game.level.grid import Tile
from game.level.names import unit_title
from game.render.playback.resting import SIDE_COLOURS
from game.rules.abilities.statuses import next_turn
from game.rules.abilities.targeting import is_used_up
from game.rules.abilities.tooltips import effect_sentences, prop_sentences
from game.rules.model.props import Prop
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Side
from game.text import comma_list, sentences, tr, trn
from game.ui.battle.hud import labels, objectives
from game.ui.battle.hud.panels.codex_link import LinkedHeading
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Divider, Entry, Note, Row

MOST_PROPS = 2
MOST_DESCRIBED = 4
COMMON_SHARE = 0.25
"""An ability that more of the types have than this is only named."""


def subject_cards(rules: Ruleset, view: View, tile: Tile) -> list[list[Row]]:
    unit = view.unit_at(tile)
    cards = [list(_enemy_rows(rules, view, unit))] if unit and unit.side is not view.side else []
    return cards + [list(_prop_rows(rules, view, prop)) for prop in view.props_at(tile)[:MOST_PROPS]]


def _enemy_rows(rules: Ruleset, view: View, foe: Unit) -> Iterator[Row]:
    content, profile = rules.content, foe.profile
    yield LinkedHeading(
        unit_title(profile.title), tr("Boss") if profile.boss else "", colour=SIDE_COLOURS[foe.side]
    )
    if mark := objectives.mark_of(view, foe):
        yield Note(
            tr("A marked target") if foe.side is Side.ENEMY else tr("Under escort"), mark, theme.ACCENT
        )
    if profile.blurb:
        yield Note(tr(profile.blurb), colour=theme.TEXT)
    numbers = rules.statistics(foe).items()
    yield Note(comma_list(tr("{label} {value}", label=name, value=value) for name, value in numbers))
    abilities = [each for each in rules.abilities(foe) if each.effects and not each.given_to]
    special = [each for each in abilities if each.id not in _common(rules)][:MOST_DESCRIBED]
    traits = [content.all_traits[name] for name in profile.traits]
    traits += [each for each in rules.bonuses(foe).traits if isinstance(each, Promotion)]
    if abilities or traits:
        yield Divider()
    for trait in traits:
        yield from _described(tr(trait.title), "", tr(trait.hint))
    for ability in special:
        text = tr(ability.hint) or sentences(*effect_sentences(rules, foe.side, ability))
        yield from _described(tr(ability.title), _readiness(view, foe, ability), text)
    if rest := [tr(each.title) for each in abilities if each not in special]:
        yield Note(comma_list(rest), colour=theme.TEXT)


def _readiness(view: View, foe: Unit, ability: Ability) -> str:
    if is_used_up(foe, ability):
        return tr("Used up")
    wait = foe.cooldowns.get(ability.id, 0) - next_turn(view, foe.side)
    return trn("Waits {count} turn", "Waits {count} turns", wait) if wait > 0 else ""


def _described(title: str, state: str, text: str) -> Iterator[Row]:
    yield Entry(title, state, theme.MUTED, theme.ACCENT)
    if text:
        yield Note(text, most_lines=4)


@lru_cache(maxsize=2)
def _common(rules: Ruleset) -> frozenset[str]:
    types = rules.content.units.values()
    counts = Counter(name for each in types for name in each[Side.ENEMY].abilities)
    return frozenset(name for name, count in counts.items() if count > COMMON_SHARE * len(types))


def _prop_rows(rules: Ruleset, view: View, prop: Prop) -> Iterator[Row]:
    kind = rules.content.props[prop.type]
    yield LinkedHeading(tr(kind.title), f"{prop.health}/{kind.health}" if kind.health else "", kind.icon)
    if prop.tile in objectives.marked_props(view) and prop.target:
        yield Note(tr("A marked target"), "target", theme.ACCENT)
    if kind.hint and not is_mark(rules, prop):
        yield Note(tr(kind.hint), colour=theme.TEXT)
    if numbers := sentences(*prop_sentences(rules, kind)):
        yield Note(numbers)
    if is_mark(rules, prop):
        yield Note(labels.when_it_lands(view, prop), "deadline", theme.BAD)
    elif prop.until:
        rounds = turns_until_gone(view, prop) // TURNS_A_ROUND
        text = trn("Lasts {count} more round", "Lasts {count} more rounds", rounds)
        yield Note(text if rounds else tr("Gone as this turn ends"), "deadline")
    if prop.side:
        text = tr("Placed by your side") if prop.side is view.side else tr("Placed by the enemy")
        yield Note(text, "flag", SIDE_COLOURS[prop.side])

"""How a member of the party is shown at camp."""

from dataclasses import dataclass

from msgspec.structs import replace
from pygame import FRect

from game.campaign.party.items import known_items
from game.campaign.party.members import (
    merit_for_next_rank,
    promotions_of,
    promotions_offered,
    unit_of,
)
from game.campaign.party.state import Member, Run
from game.content.traits import TraitKind
from game.content.units import Profile
from game.input.intents import Intent
from game.level.names import rules_name
from game.render.playback.resting import SIDE_COLOURS
from game.terms import RulesName, Side
from game.text import comma_list, tr, trn
from game.ui.screens.camp import texts
from game.ui.screens.camp.widgets import draw_face
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Divider, Entry, Heading, Note, Row
from game.ui.toolkit.theme import GRID, Size
from game.ui.toolkit.widgets import bar

NAME_ROOM = 11 * GRID


@dataclass(frozen=True)
class Likeness:
    """The head of a member's card."""

    look: Profile
    name: str
    title: str
    record: str

    def height(self, canvas: Canvas, width: float) -> float:
        return 8.5 * GRID

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        face = FRect(rect.left, rect.top + GRID / 2, 7.5 * GRID, 7.5 * GRID)
        draw_face(canvas, self.look, face)
        left, room = face.right + 1.5 * GRID, rect.right - face.right - 1.5 * GRID
        canvas.text(self.name, (left, face.top + 10), Size.HEADING, bold=True, width=room)
        canvas.text(self.title, (left, face.top + 32), Size.SMALL, theme.ACCENT, bold=True, width=room)
        canvas.text(self.record, (left, face.top + 50), Size.SMALL, theme.MUTED, width=room)


def draw_member(
    canvas: Canvas, run: Run, member: Member, rect: FRect, intent: Intent, selected: bool
) -> None:
    unit = unit_of(run, member)
    fill = theme.RAISED if selected or canvas.hovered(rect) else theme.PANEL
    canvas.box(rect, fill, theme.ACCENT if selected else theme.EDGE)
    canvas.hotspot(rect, intent)
    face = FRect(rect.left + 4, rect.top + 4, rect.height - GRID, rect.height - GRID)
    draw_face(canvas, unit.profile, face)
    left, right, upper, lower = face.right + GRID, rect.right - GRID, rect.top + 15, rect.bottom - 14
    marks = right
    if promotions_offered(run, member):
        badge = FRect(0, 0, 7.5 * GRID, 17).move_to(midright=(right, upper))
        canvas.box(badge, theme.ACCENT, corner=GRID)
        canvas.text(tr("Promote"), badge.center, Size.TINY, theme.INK, bold=True, anchor="center")
        marks = badge.left - GRID / 2
    carried = [item.icon for item in known_items(run, member.items)]
    icons = [promotion.icon for promotion in promotions_of(run, member).values()]
    for icon in reversed(carried + icons):
        if marks - left < NAME_ROOM:
            break
        canvas.icon(icon, (marks - GRID, upper), 14, theme.MUTED)
        marks -= 2 * GRID + 1
    canvas.text(member.name, (left, upper), bold=True, width=marks - left)
    colour = theme.BAD if member.wounds else theme.TEXT
    canvas.text(
        f"{unit.health}/{unit.profile.health}",
        (right, lower),
        Size.SMALL,
        colour,
        bold=True,
        anchor="midright",
    )
    gauge = FRect(left, lower - 3, right - left - 5.5 * GRID, 7)
    bar(canvas, gauge, unit.health, unit.profile.health, SIDE_COLOURS[Side.PLAYER])


def member_cards(run: Run, member: Member) -> list[list[Row]]:
    """Return a member's card in full, and then shorter ones, for a window with less room."""
    profile, needed = unit_of(run, member).profile, merit_for_next_rank(member)
    record = texts.DOT.join(
        [
            trn("{count} battle", "{count} battles", member.battles),
            trn("{count} kill", "{count} kills", member.kills),
        ]
    )
    merit = (
        tr("{merit}, promoted at {needed}", merit=member.merit, needed=needed)
        if needed
        else str(member.merit)
    )
    head: list[Row] = [
        Likeness(profile, member.name, tr(profile.title), record),
        Entry(tr("Merit"), merit),
    ]
    told: list[Row] = []
    listed: list[Row] = []
    for promotion in promotions_of(run, member).values():
        told += [
            Heading(tr(promotion.title), icon=promotion.icon, colour=theme.GOOD),
            Note(tr(promotion.hint)),
        ]
        listed.append(Entry(tr(promotion.title), tr(promotion.brief), theme.GOOD))
    content = run.ruleset.content
    for trait in (content.traits[name] for name in member.traits if name in content.traits):
        colour = theme.BAD if trait.kind is TraitKind.SCAR else theme.ACCENT
        told += [Heading(tr(trait.title), icon=trait.icon, colour=colour), Note(tr(trait.hint))]
        listed.append(Note(tr(trait.title), trait.icon, colour, most_lines=1))
    items = known_items(run, member.items)
    carried: list[Row] = [Note(tr(item.title), item.icon, theme.TEXT, most_lines=1) for item in items]
    numbers, rest = _numbers(run, member), [*carried, *_kept_for_later(run, member)]
    return [
        head + numbers + told + rest,
        head + told + rest,
        head + numbers + listed + rest,
        head + listed + rest,
        head + listed,
        head,
    ]


def _kept_for_later(run: Run, member: Member) -> list[Row]:
    """Name the promotions and the items that a member has only under the other ruleset."""
    other = next(name for name in RulesName if name is not run.rules)
    names = [name for name in member.other_promotions if name not in member.promotions]
    names += [name for name in member.items if name not in run.ruleset.content.items]
    known = run.ruleset_called(other).content.all_traits if names else {}
    titles = comma_list(tr(known[name].title) for name in names if name in known)
    text = tr("Kept for the {rules} rules: {things}.", rules=rules_name(other), things=titles)
    return [Note(text, most_lines=3)] if titles else []


def volunteer_rows(run: Run, volunteer: Member) -> list[Row]:
    profile = unit_of(run, volunteer).profile
    return [
        Note(tr(profile.blurb), colour=theme.TEXT),
        Divider(),
        Entry(tr("Health"), str(profile.health)),
        *_numbers(run, volunteer),
        Entry(tr("Merit"), str(volunteer.merit)),
    ]


def _numbers(run: Run, member: Member) -> list[Row]:
    unpromoted = unit_of(run, replace(member, promotions=()))
    return [Entry(name, value) for name, value in run.ruleset.statistics(unpromoted).items()]

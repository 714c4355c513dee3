"""How a member of the party is shown at camp."""

from dataclasses import dataclass

from pygame import FRect

from game.campaign.expedition.party import (
    merit_for_next_rank,
    party_items,
    promotions_of,
    promotions_offered,
    unit_of,
)
from game.campaign.expedition.state import Expedition, Member
from game.content.units import Profile
from game.input.intents import Intent
from game.render.playback.resting import SIDE_COLOURS
from game.rules.registry import ruleset
from game.terms import Side
from game.text import tr, trn
from game.ui.screens.expedition import texts
from game.ui.screens.expedition.widgets import draw_face
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Divider, Entry, Heading, Note, Row
from game.ui.toolkit.theme import GRID, Size
from game.ui.toolkit.widgets import bar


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
    canvas: Canvas, expedition: Expedition, member: Member, rect: FRect, intent: Intent, selected: bool
) -> None:
    unit = unit_of(expedition, member)
    fill = theme.RAISED if selected or canvas.hovered(rect) else theme.PANEL
    canvas.box(rect, fill, theme.ACCENT if selected else theme.EDGE)
    canvas.hotspot(rect, intent)
    face = FRect(rect.left + 4, rect.top + 4, rect.height - GRID, rect.height - GRID)
    draw_face(canvas, unit.profile, face)
    left, right, upper, lower = face.right + GRID, rect.right - GRID, rect.top + 15, rect.bottom - 14
    marks = right
    if promotions_offered(expedition, member):
        badge = FRect(0, 0, 7.5 * GRID, 17).move_to(midright=(right, upper))
        canvas.box(badge, theme.ACCENT, corner=GRID)
        canvas.text(tr("Promote"), badge.center, Size.TINY, theme.INK, bold=True, anchor="center")
        marks = badge.left - GRID / 2
    carried = [item.icon for name, item in party_items(expedition.rules).items() if name in unit.statuses]
    icons = [promotion.icon for promotion in promotions_of(expedition, member).values()]
    for icon in reversed(carried + icons):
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


def member_cards(expedition: Expedition, member: Member) -> list[list[Row]]:
    """Return a member's card in full, and then shorter ones, for a window with less room."""
    profile, needed = unit_of(expedition, member).profile, merit_for_next_rank(member)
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
    for promotion in promotions_of(expedition, member).values():
        told += [
            Heading(tr(promotion.title), icon=promotion.icon, colour=theme.GOOD),
            Note(tr(promotion.hint)),
        ]
        listed.append(Entry(tr(promotion.title), tr(promotion.brief), theme.GOOD))
    return [head + _numbers(expedition, member) + told, head + told, head + listed]


def volunteer_rows(expedition: Expedition, volunteer: Member) -> list[Row]:
    profile = unit_of(expedition, volunteer).profile
    return [
        Note(tr(profile.blurb), colour=theme.TEXT),
        Divider(),
        Entry(tr("Health"), str(profile.health)),
        *_numbers(expedition, volunteer),
        Entry(tr("Merit"), str(volunteer.merit)),
    ]


def _numbers(expedition: Expedition, member: Member) -> list[Row]:
    unpromoted = unit_of(expedition, Member(member.name, member.role))
    return [Entry(name, value) for name, value in ruleset(expedition.rules).statistics(unpromoted).items()]

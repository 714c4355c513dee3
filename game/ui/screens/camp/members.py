"""How a member of the party is shown at camp."""

from dataclasses import dataclass

from msgspec.structs import replace
from pygame import FRect

from game.campaign.epilogue.fates import epitaph
from game.campaign.party.items import known_items
from game.campaign.party.members import (
    merit_for_next_rank,
    promotions_of,
    promotions_offered,
    unit_of,
)
from game.campaign.party.people import scars_from, traits_of
from game.campaign.party.state import Member, Run
from game.content.traits import TraitKind, UnitTrait
from game.content.units import Profile
from game.input.intents import Intent
from game.level.names import rules_name
from game.render.playback.resting import SIDE_COLOURS
from game.render.stage import Colour
from game.rules.abilities.tooltips import status_numbers
from game.terms import RulesName, Side
from game.text import comma_list, sentences, tr, tr_name, trn
from game.ui.screens.camp import texts
from game.ui.screens.camp.widgets import draw_face
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Divider, Entry, Heading, Note, Row
from game.ui.toolkit.theme import GRID, Size
from game.ui.toolkit.widgets import bar

NAME_ROOM = 11 * GRID
SCARS_EXPLAINED = 2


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
        canvas.text(tr_name(self.name), (left, face.top + 10), Size.HEADING, bold=True, width=room)
        canvas.text(self.title, (left, face.top + 32), Size.SMALL, theme.ACCENT, bold=True, width=room)
        canvas.text(self.record, (left, face.top + 50), Size.SMALL, theme.MUTED, width=room)


def draw_member(
    canvas: Canvas, run: Run, member: Member, rect: FRect, intent: Intent, selected: bool
) -> None:
    unit = unit_of(run, member)
    face = _draw_row(canvas, unit.profile, rect, intent, selected)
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
    canvas.text(tr_name(member.name), (left, upper), bold=True, width=marks - left)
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


def draw_fallen(
    canvas: Canvas, run: Run, member: Member, rect: FRect, intent: Intent, selected: bool
) -> None:
    assert member.death is not None
    face = _draw_row(canvas, unit_of(run, member).profile, rect, intent, selected, dim=True)
    left, room = face.right + GRID, rect.right - face.right - 2 * GRID
    canvas.text(
        tr_name(member.name), (left, rect.top + 15), colour=theme.MUTED, bold=True, width=room - 2 * GRID
    )
    canvas.icon("grave", (rect.right - 2 * GRID, rect.top + 15), 14, theme.MUTED)
    place = tr("Fell at {place}", place=run.title_of(member.death.leg))
    canvas.text(place, (left, rect.bottom - 14), Size.SMALL, theme.MUTED, width=room)


def _draw_row(
    canvas: Canvas, look: Profile, rect: FRect, intent: Intent, selected: bool, dim: bool = False
) -> FRect:
    """Draw a row's box and its face, and return where the face is."""
    fill = theme.RAISED if selected or canvas.hovered(rect) else theme.PANEL
    canvas.box(rect, fill, theme.ACCENT if selected else theme.EDGE)
    canvas.hotspot(rect, intent)
    face = FRect(rect.left + 4, rect.top + 4, rect.height - GRID, rect.height - GRID)
    draw_face(canvas, look, face, dim)
    return face


def likeness(run: Run, member: Member) -> Likeness:
    profile = unit_of(run, member).profile
    battles = trn("{count} battle", "{count} battles", member.battles)
    kills = trn("{count} kill", "{count} kills", member.kills)
    return Likeness(profile, member.name, tr(profile.title), battles + texts.DOT + kills)


def explained(run: Run, trait: UnitTrait) -> list[Row]:
    about = sentences(*status_numbers(run.ruleset, trait))
    return [Heading(tr(trait.title), icon=trait.icon, colour=_colour(trait)), Note(about)]


def scar_notes(run: Run) -> list[Row]:
    """Tell of the scars that the last battle left, for its result."""
    scars = scars_from(run, run.leg - 1)
    return [
        Note(
            sentences(
                tr("{name} is scarred: {scar}.", name=member.name, scar=tr(scar.title)),
                # With more, the result would not fit the window. The camp explains them.
                *(status_numbers(run.ruleset, scar) if len(scars) <= SCARS_EXPLAINED else ()),
            ),
            scar.icon,
            theme.BAD,
        )
        for member, scar in scars
    ]


def _colour(trait: UnitTrait) -> Colour:
    return theme.BAD if trait.kind is TraitKind.SCAR else theme.ACCENT


def member_cards(run: Run, member: Member) -> list[list[Row]]:
    """Return a member's card in full, and then shorter ones, for a window with less room."""
    if member.death:
        words = Note(epitaph(run, member), colour=theme.NARRATION, size=Size.BODY, most_lines=8)
        heading = Heading(tr("Here lies {name}", name=member.name), icon="grave", colour=theme.ACCENT)
        return [[likeness(run, member), Divider(), heading, words]]
    needed = merit_for_next_rank(run, member)
    merit = (
        tr("{merit}, promoted at {needed}", merit=member.merit, needed=needed)
        if needed
        else str(member.merit)
    )
    head: list[Row] = [likeness(run, member), Entry(tr("Merit"), merit)]
    told: list[Row] = []
    listed: list[Row] = []
    for promotion in promotions_of(run, member).values():
        told += [
            Heading(tr(promotion.title), icon=promotion.icon, colour=theme.GOOD),
            Note(tr(promotion.hint)),
        ]
        listed.append(Entry(tr(promotion.title), tr(promotion.brief), theme.GOOD))
    own = traits_of(run, member)
    traits = [row for trait in own for row in explained(run, trait)]
    named: list[Row] = [Note(tr(each.title), each.icon, _colour(each), most_lines=1) for each in own]
    items = known_items(run, member.items)
    carried: list[Row] = [Note(tr(item.title), item.icon, theme.TEXT, most_lines=1) for item in items]
    numbers, rest = _numbers(run, member), [*carried, *_kept_for_later(run, member)]
    return [
        head + numbers + traits + told + rest,
        head + numbers + traits + listed + rest,
        head + traits + listed + rest,
        head + numbers + named + listed + rest,
        head + named + listed + rest,
        head + named + listed,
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
        Divider(),
        *(row for trait in traits_of(run, volunteer) for row in explained(run, trait)),
    ]


def _numbers(run: Run, member: Member) -> list[Row]:
    unpromoted = unit_of(run, replace(member, promotions=()))
    return [Entry(name, value) for name, value in run.ruleset.statistics(unpromoted).items()]

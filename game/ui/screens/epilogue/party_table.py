"""The table of everyone who marched."""

from pygame import FRect

from game.campaign.epilogue.fates import how_fell
from game.campaign.party.members import promotions_of, unit_of
from game.campaign.party.people import traits_of
from game.campaign.party.state import Member, Run
from game.content.traits import TraitKind
from game.text import comma_list, tr, tr_name
from game.ui.screens.camp.widgets import draw_face
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import GRID, Size

HEAD = 3 * GRID
PITCH = 6.5 * GRID
FACE = 5.5 * GRID
LEADING, MOST_LINES = 15, 3
# Where each column starts.
NAME, BATTLES, KILLS, PROMOTIONS, FATE = (GRID * at for at in (6.5, 19, 25.5, 31, 54))


def members_in_order(run: Run) -> list[Member]:
    """The living come first, and then the fallen, latest first."""
    return sorted(run.members, key=lambda each: -each.death.leg if each.death else -run.leg)


def draw_headings(canvas: Canvas, area: FRect) -> None:
    for heading, at, end in (
        (tr("BATTLES"), BATTLES, KILLS),
        (tr("KILLS"), KILLS, PROMOTIONS),
        (tr("PROMOTIONS"), PROMOTIONS, FATE),
        (tr("FATE"), FATE, area.width),
    ):
        place = (area.left + at, area.top + HEAD / 2)
        canvas.text(heading, place, Size.TINY, theme.MUTED, bold=True, width=end - at - 2)


def draw_row(canvas: Canvas, run: Run, member: Member, row: FRect) -> None:
    profile, left, upper, lower = unit_of(run, member).profile, row.left, row.centery - 8, row.centery + 9
    canvas.box(row.move_to(height=1), theme.EDGE, corner=0)
    draw_face(canvas, profile, FRect(left, row.top + 4, FACE, FACE), dim=member.death is not None)
    canvas.text(tr_name(member.name), (left + NAME, upper), bold=True, width=BATTLES - NAME - GRID)
    canvas.text(tr(profile.title), (left + NAME, lower), Size.SMALL, theme.MUTED, width=BATTLES - NAME)
    for number, at in ((member.battles, BATTLES), (member.kills, KILLS)):
        canvas.text(str(number), (left + at, row.centery), Size.HEADING, bold=True)
    names = comma_list(tr(each.title) for each in promotions_of(run, member).values())
    lines = canvas.wrap(names or tr("None"), FATE - PROMOTIONS - GRID, Size.SMALL, MOST_LINES)
    for index, line in enumerate(lines):
        place = (left + PROMOTIONS, row.centery + (index - (len(lines) - 1) / 2) * LEADING)
        canvas.text(line, place, Size.SMALL, theme.GOOD if names else theme.FAINT)
    what, how = _fate(run, member)
    room, colour = row.width - FATE, theme.BAD if member.death else theme.TEXT
    lines = canvas.wrap(how, room, Size.SMALL, MOST_LINES - 1)
    top = row.centery - len(lines) * LEADING / 2
    canvas.text(what, (left + FATE, top), Size.SMALL, colour, bold=True, width=room)
    for index, line in enumerate(lines, 1):
        canvas.text(line, (left + FATE, top + LEADING * index), Size.SMALL, theme.MUTED)


def _fate(run: Run, member: Member) -> tuple[str, str]:
    if death := member.death:
        return tr("Fell at {place}", place=run.title_of(death.leg)), how_fell(member.name, death)
    scars = [tr(each.title) for each in traits_of(run, member) if each.kind is TraitKind.SCAR]
    return tr("Came home"), tr("Scars: {scars}", scars=comma_list(scars)) if scars else tr("Without a scar")

"""Small campaigns for tests, written to a folder as an author would save them."""

from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.campaign.story.carry_over import ready_for
from game.campaign.story.forces import session_on, with_party
from game.campaign.story.maps import next_map
from game.campaign.story.progress import begin, conclude, march
from game.rules.model.events import BattleEnded
from tests.packs import SLINGER, write_pack
from tests.tiled.sample_maps import draft, layer, objects, props, thing

COLUMNS, ROWS, CELL = 14, 6, 32
MANIFEST = 'format = 1\ntitle = "The Long Climb"\nauthor = "A. Walker"\nstart = "one.tmx"\n'
GROUND = (
    '<tileset firstgid="1" name="set" tilewidth="64" tileheight="32" tilecount="1" columns="0">'
    f'<tile id="0">{props(ground="biome")}</tile></tileset>'
)


def unit(name, x, y, **properties):
    return thing("unit", (x + 0.5) * CELL, (y + 0.5) * CELL, props(**properties), name=name)


def zone(columns=3, rows=3):
    return thing("deploy", 0, 0, width=columns * CELL, height=rows * CELL)


def trigger(**properties):
    return thing("trigger", 0, 0, props(**properties), width=CELL, height=CELL)


FOE = unit("Skarn", 8, 1, side="enemy", health=1, aim=0)
WREN, BRAM = unit("Wren", 0, 0, unit_type="slinger"), unit("Bram", 1, 0, role="fighter", health=20)


def write_map(folder, name, *things, later=(), **properties):
    """`later` are the objects of a layer called `later`."""
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    ground = layer(",".join("1" * COLUMNS * ROWS))
    layers = objects(*things), objects(*later, name="later")
    draft(path.parent, props(**properties), GROUND, ground, *layers, width=COLUMNS, height=ROWS).replace(path)


def tale(folder, *second, **properties):
    """Write a pack of two maps. Wren and Bram fight the first, and the second has a zone unless told."""
    write_pack(folder, SLINGER, MANIFEST)
    write_map(folder, "one.tmx", WREN, BRAM, FOE, title="The Ford", next="deep\\TWO.tmx")
    write_map(folder, "Deep/two.tmx", *(second or [zone()]), FOE, title="The Tor", **properties)
    return folder


def camped(campaign):
    return ready_for(campaign, next_map(campaign))


def marched(campaign):
    """Return a campaign in its next battle, and that battle."""
    ahead = next_map(campaign)
    campaign = ready_for(campaign, ahead)
    return march(campaign, ahead), session_on(campaign, with_party(campaign, ahead.board))


def after(campaign, *events, winner="player"):
    """Count the next battle as if some events had been the whole of it."""
    campaign, session = marched(campaign)
    record = session.record()
    ended = (*record.events, *events, BattleEnded(winner))
    return conclude(campaign, replace(record, events=ended, present=replace(record.present, winner=winner)))


def begun(folder):
    return begin(folder, Difficulty.NORMAL, seed=1)


def changed(campaign, name, **changes):
    return campaign.with_member(replace(member(campaign, name), **changes))


def member(campaign, name):
    return next(each for each in campaign.members if each.name == name)

"""Puts a side goal on a board's high ground: a chest, a captive or a lookout."""

from collections.abc import Iterable
from dataclasses import replace

from game.campaign.expedition.state import SideGoal
from game.generate.briefings import Line
from game.generate.walking import Walks
from game.level.board import Board
from game.level.grid import STRAIGHT, Tile, distance_squared, neighbours
from game.level.objects import Layer, PropSpawn, Spawn, Trigger
from game.rules.model import events as ev
from game.rules.ruleset import Ruleset
from game.terms import Role, Side, When
from game.text import sentences, tr_noop

NAME = "side goal"
TRIGGER = 0
"""Its place among the board's triggers."""
PROP_KEY = 1
PROPS = {SideGoal.CHEST: "great_chest", SideGoal.CAPTIVE: "cage"}
# In tiles of walking from the party's start. Nearer is no temptation, and further is a chore.
NEAREST, BEST = 8, 12


def with_side_goal(board: Board, rules: Ruleset, goal: SideGoal, captive: Spawn | None) -> Board:
    """A board with no fit place for it goes without."""
    tile = _site(board, rules)
    if tile is None:
        return board
    props, layers = board.props, board.layers
    trigger = Trigger(NAME, when=When.ENTER, area=(*tile, 1, 1))
    if goal in PROPS:
        props += (PropSpawn(PROPS[goal], tile, key=PROP_KEY),)
        trigger = replace(trigger, when=When.OPEN, subjects=(PROP_KEY,))
    if captive:
        told = Line.CAPTIVE.english(name=captive.name)
        line = (captive.name, tr_noop("I thought that nobody would come. Give me something to fight with."))
        trigger = replace(trigger, show=(len(layers),))
        layers += (Layer(NAME, (replace(captive, tile=tile),)),)
    elif goal is SideGoal.CHEST:
        told = Line.CHEST.english()
        line = ("", tr_noop("The chest was worth the climb."))
    else:
        told = Line.LOOKOUT.english()
        line = ("", tr_noop("The road ahead lies spread out below, and with it a way that nobody knew."))
    return replace(
        board,
        props=props,
        layers=layers,
        triggers=(replace(trigger, say=(line,)), *board.triggers),
        briefing=sentences(board.briefing, told),
    )


def side_goal_of(board: Board) -> Trigger | None:
    """Return the trigger that reaching it fires. Its area is the goal's tile."""
    return next((trigger for trigger in board.triggers if trigger.name == NAME), None)


def is_reached(board: Board, events: Iterable[ev.Event]) -> bool:
    return side_goal_of(board) is not None and ev.Fired(TRIGGER) in events


def _site(board: Board, rules: Ruleset) -> Tile | None:
    """Return the highest tile that is off the beaten track, and on which a prop would block nobody."""
    start = next(spawn.tile for spawn in board.spawns if spawn.side is Side.PLAYER)
    # Anyone must be able to get there, and not only a climber.
    walker = rules.recruit([Spawn("walker", Side.PLAYER, Role.FIGHTER, start)])[0]
    things: list[Spawn | PropSpawn] = [*board.all_spawns, *board.props]
    taken = {*board.ways, *board.exit, *board.goal, *(each.tile for each in things)}
    solid = frozenset(prop.tile for prop in board.props if rules.content.props[prop.type].solid)
    field = replace(board, obstacles=solid)
    reachable = set(rules.steps(field, walker).connected(walker.tile))
    halves = Walks(field, [spawn.tile for spawn in board.spawns if spawn.side is Side.PLAYER]).halves
    foes = [spawn.tile for spawn in board.spawns if spawn.side is Side.ENEMY]

    def worth(tile: Tile) -> tuple[bool, int, float]:
        aside = min(min(distance_squared(tile, foe) for foe in foes) ** 0.5, 4)
        return halves[tile] >= 2 * NEAREST, board.height(tile), aside - abs(halves[tile] / 2 - BEST) / 2

    for tile in sorted(
        (each for each in halves if each in reachable and each not in taken), key=worth, reverse=True
    ):
        beside = [other for other in neighbours(tile, STRAIGHT) if other in reachable]
        if any(other in board.ways for other in beside):
            continue
        if sum(board.height(other) == board.height(tile) for other in beside) >= 2:
            blocked = replace(board, obstacles=solid | {tile})
            if len(set(rules.steps(blocked, walker).connected(walker.tile))) == len(reachable) - 1:
                return tile
    return None

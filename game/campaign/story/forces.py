"""Puts a campaign's party on a map. docs/authors/packs/campaigns.md has the rules."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, count

from game.battle.session import Session
from game.campaign.party.members import NAMES, spawn_of
from game.campaign.party.state import Member
from game.campaign.story.map_units import recast, renamed, silenced
from game.campaign.story.state import Campaign
from game.level.board import Board
from game.level.grid import Tile, distance_squared
from game.level.objects import Spawn
from game.rules.default_forces import deploy_tiles, with_default_forces
from game.terms import Side

OVERFLOW_POINTS = 12
"""How far from the zone those who do not fit in it may start."""


def with_party(campaign: Campaign, board: Board) -> Board:
    """Return a map with the party on it, as the party now is."""
    board = replace(board, pack=campaign.pack, awaits_party=False)
    dead = {member.name.casefold() for member in campaign.members if member.death}
    # An enemy with the name of one of the dead is someone else, and one to escort appears in any case.
    dead -= {each.name.casefold() for each in board.all_spawns if each.side is Side.ENEMY or each.target}
    board = _renamed(silenced(board, dead), campaign.members)
    members = {member.name: member for member in campaign.members}
    named = {spawn.name for spawn in board.all_spawns}
    vacant = [spawn.tile for spawn in board.spawns if spawn.name in members]
    board = recast(board, lambda spawn: _cast(spawn, members[spawn.name]) if spawn.name in members else spawn)
    waiting = [member for member in campaign.party if member.name not in named]
    if board.deploy and waiting:
        board = _deployed(campaign, board, waiting, deploy_tiles(board) or sorted(board.deploy))
    if not any(spawn.side is Side.PLAYER for spawn in board.spawns):
        force = [each for each in with_default_forces(board, campaign.ruleset) if each.side is Side.PLAYER]
        if waiting:
            return _deployed(campaign, board, waiting, vacant or [spawn.tile for spawn in force])
        return replace(board, spawns=(*board.spawns, *_with_new_names(force, {*members, *named})))
    return board


def cast_of(board: Board) -> set[str]:
    """Return the names by which a map knows its speakers, and the people on the player's side."""
    named = (each.name for each in board.all_spawns if each.side is Side.PLAYER and not each.nameless)
    return {*named, *(speaker for each in board.triggers for speaker, _ in each.say if speaker)}


def session_on(campaign: Campaign, board: Board) -> Session:
    """Begin the battle on a board that has the party on it. Each try has dice of its own."""
    seed = campaign.seed + 1_000_003 * (campaign.leg + campaign.retries)
    return Session(board, campaign.rules, seed, campaign.difficulty)


def _cast(spawn: Spawn, member: Member) -> Spawn | None:
    """The dead stay away, unless the battle cannot be fought without them."""
    if member.death:
        return spawn if spawn.target else None
    return replace(spawn_of(member, spawn.tile), target=spawn.target, behaviour=spawn.behaviour)


def _deployed(campaign: Campaign, board: Board, members: Sequence[Member], tiles: Sequence[Tile]) -> Board:
    """Those for whom there is no tile start on the nearest ground, and wait if there is none."""
    props = {prop.tile for prop in board.props}
    taken = props | {spawn.tile for spawn in board.spawns}
    starts = [tile for tile in tiles if board.standable(tile)]
    free = [tile for tile in starts if tile not in taken]
    if len(free) < len(members):
        steps = campaign.ruleset.walking(board)
        # A door is a prop, so nobody starts in the room behind one.
        near = {tile for start in starts for tile in steps.reach(start, OVERFLOW_POINTS, props)}
        free += sorted(
            near - taken - set(free) - board.goal - board.exit,
            key=lambda tile: (min(distance_squared(tile, start) for start in starts), tile),
        )
    placed = [spawn_of(member, tile) for member, tile in zip(members, free, strict=False)]
    zone = board.deploy | {spawn.tile for spawn in placed}
    return replace(board, spawns=(*placed, *board.spawns), deploy=zone)


def _renamed(board: Board, members: Sequence[Member]) -> Board:
    """Spell a member's name as the party does, and number any other unit that has one."""
    unmatched = {member.name.casefold(): member.name for member in members}
    taken = {*(member.name for member in members), *(spawn.name for spawn in board.all_spawns)}
    theirs, names = set(unmatched.values()), dict[str, str]()
    for spawn in board.all_spawns:
        if spawn.side is Side.PLAYER and not spawn.nameless and spawn.name.casefold() in unmatched:
            names[spawn.name] = unmatched.pop(spawn.name.casefold())
        elif spawn.name in theirs:
            names[spawn.name] = next(name for name in _numbered(spawn.name) if name not in taken)
            taken.add(names[spawn.name])
    return renamed(board, names)


def _stem(name: str) -> str:
    return re.sub(r" \d+\Z", "", name)


def _numbered(name: str) -> Iterator[str]:
    return (f"{_stem(name)} {number}" for number in count(2))


def _with_new_names(spawns: Iterable[Spawn], taken: set[str]) -> Iterator[Spawn]:
    for spawn in spawns:
        name = next(name for name in chain([spawn.name], NAMES, _numbered(spawn.name)) if name not in taken)
        taken.add(name)
        yield replace(spawn, name=name)

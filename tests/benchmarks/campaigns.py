"""How the AI fares in a pack's campaign, with sensible choices at camp.

python -m tests.benchmarks.campaigns PACK [--runs 5]
    plays it through, and sums up each map's first tries.
python -m tests.benchmarks.campaigns PACK --map maps/tor.tmx [--runs 2] [--battles 20] [--keep FOLDER]
    takes each run's party to one map, by the shortest chain of links, and plays that map over and over.

With `--keep`, each camp is saved in a folder, and a later call starts from the last one on its way. Those
saves open in the window too. Delete them when an earlier map has changed.
"""

from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.campaign.party.battle_tally import BattleTally
from game.campaign.party.members import unit_of
from game.campaign.story.carry_over import ready_for
from game.campaign.story.forces import session_on, with_party
from game.campaign.story.maps import next_map
from game.campaign.story.progress import begin, conclude, march
from game.campaign.story.state import Link
from game.campaign.story.volunteers import hire, volunteers
from game.saves.format import Game
from game.saves.store import read_save, write_save
from game.terms import Side
from game.tiled.errors import MapError
from tests.campaign import policy

MOST_BATTLES = 100
"""A campaign may go round in a circle."""


class Try(NamedTuple):
    map: str
    won: bool
    ending: str
    rounds: int
    units: int
    deaths: int


def hiring(campaign):
    yield from (hire(campaign, volunteer).after for volunteer in volunteers(campaign))


def camped(campaign):
    """Return the campaign after its choices at camp, and the map ahead."""
    ahead = next_map(campaign)
    wishes = hiring, policy.promotions, policy.equipment, policy.tending, policy.drilling
    return policy.rested(ready_for(campaign, ahead), *wishes), ahead


def fight(campaign, ahead, board):
    """Return the campaign after a battle, and how that went."""
    record = policy.fought(session_on(campaign, board)).record()
    tally, present = BattleTally(record.start.units, record.events), record.present
    own = [name for name, unit in tally.units.items() if unit.side is Side.PLAYER and not unit.summoned]
    deaths = sum(name in tally.deaths for name in own)
    result = Try(
        ahead.path, present.winner == "player", present.ending or "endless", present.round, len(own), deaths
    )
    return conclude(march(campaign, ahead), record), result


def tries_at_the_next_map(campaign, most, until_won=False):
    """Return the campaign after the next map, or None if it was tried in vain, and every try."""
    campaign, ahead = camped(campaign)
    board, tries = with_party(campaign, ahead.board), []
    for _ in range(most):
        after, result = fight(campaign, ahead, board)
        tries.append(result)
        if result.won or (after.leg > campaign.leg and not until_won):
            return after, tries
        campaign = replace(campaign, retries=campaign.retries + 1)
    return None, tries


def play_through(campaign, most_tries):
    """Return the campaign as it ended, or None, and the tries at each map."""
    history = []
    while campaign and not campaign.over and campaign.leg < MOST_BATTLES:
        campaign, tries = tries_at_the_next_map(campaign, most_tries)
        history.append(tries)
    return campaign, history


def route_to(campaign, name):
    """Return the shortest chain of maps from the start to one, as paths from the pack's folder."""
    goal = next_map(replace(campaign, ahead=Link("start", name))).path
    routes, seen = [[next_map(campaign)]], set()
    for route in routes:
        _, path, board = route[-1]
        if path == goal:
            return [each.path for each in route]
        if path not in seen:
            seen.add(path)
            for text in filter(
                None, (board.next, *(each.next for each in board.triggers), board.next_if_lost)
            ):
                try:
                    routes.append([*route, next_map(replace(campaign, ahead=Link("trigger", text, path)))])
                except MapError as error:
                    print(f"passed over: {error}")
    raise MapError(f"no chain of links leads to {goal}")


def brought_to(campaign, route, most_tries, keep=None):
    """Return a campaign camped before the last map of a route, having won all the others, or None."""
    saves = [
        keep and keep / f"{path.replace('/', '-')}-{campaign.difficulty}-{campaign.seed}.json"
        for path in route
    ]
    first = max((number for number, save in enumerate(saves) if save and save.exists()), default=0)
    if first:
        campaign = replace(read_save(saves[first]).campaign, folder=campaign.folder)
    for path, save in zip(route[first + 1 :], saves[first + 1 :], strict=True):
        campaign, tries = tries_at_the_next_map(campaign, most_tries, until_won=True)
        if campaign is None:
            print(f"  lost {tries[0].map} {len(tries)} times")
            return None
        campaign = replace(campaign, ahead=Link("start", path), ending=None)
        if save:
            write_save(save, Game(campaign=campaign))
    return campaign


def replay_map(campaign, battles):
    campaign, ahead = camped(campaign)
    board = with_party(campaign, ahead.board)
    for member in campaign.party:
        unit, has = unit_of(campaign, member), " ".join((*member.promotions, *member.items))
        print(f"  {member.name}, {unit.type}, {unit.health}/{unit.profile.health} {has}")
    return [fight(replace(campaign, retries=1000 + number), ahead, board)[1] for number in range(battles)]


def summary(tries):
    by_map = defaultdict(list)
    for each in tries:
        by_map[each.map].append(each)
    for path, played in by_map.items():
        won = [each for each in played if each.won]
        lost = [each.ending for each in played if not each.won]
        yield (
            f"{path:32} won {len(won):3} of {len(played):3} ({len(won) / len(played):4.0%})"
            f"  {fmean(each.rounds for each in played):4.1f} rounds"
            f"  {fmean(each.units for each in played):3.1f} units"
            f"  {fmean([each.deaths for each in won] or [0]):3.1f} die in a win"
            + "".join(f"  {lost.count(ending)} lost by {ending}" for ending in sorted(set(lost)))
        )


def measure(asked):
    tries, began = [], process_time()
    for seed in range(asked.first, asked.first + asked.runs):
        campaign = begin(asked.pack, asked.difficulty, seed)
        if asked.map:
            print(f"run {seed}", flush=True)
            campaign = brought_to(campaign, route_to(campaign, asked.map), asked.tries, asked.keep)
            tries += replay_map(campaign, asked.battles) if campaign else []
        else:
            last, history = play_through(campaign, asked.tries)
            tries += [each[0] for each in history]
            maps = (Path(each[0].map).stem + ":" + "".join("lw"[it.won] for it in each) for each in history)
            end = f"finished with {len(last.party)} of {len(last.members)}" if last and last.over else "stuck"
            print(f"run {seed}: {end}  {' '.join(maps)}", flush=True)
    print(*summary(tries), f"{process_time() - began:.0f} s of CPU", sep="\n")


def arguments():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("pack", type=Path, help="its folder")
    parser.add_argument("--difficulty", type=Difficulty, choices=list(Difficulty), default=Difficulty.NORMAL)
    parser.add_argument("--first", type=int, default=1, help="the first run's seed")
    parser.add_argument("--runs", type=int, default=2)
    parser.add_argument("--tries", type=int, default=5, help="how often a lost battle is fought")
    parser.add_argument("--map", help="the one map to measure, from the pack's folder")
    parser.add_argument("--battles", type=int, default=10, help="on that map, with each run's party")
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="where to save the camps on the way to it"
    )
    return parser


if __name__ == "__main__":
    try:
        measure(arguments().parse_args())
    except MapError as error:
        raise SystemExit(str(error)) from None

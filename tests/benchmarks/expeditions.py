"""How whole expeditions go, with the AI playing the party and the steward's choices between battles.

Each run is added to the results file as it ends, and one that is there already is not played again. So a
measurement can be stopped and resumed, and files from several processes can be pooled with `--report`.
"""

import json
from argparse import ArgumentParser
from contextlib import suppress
from itertools import product
from pathlib import Path
from time import process_time

from game.ai.difficulty import Difficulty
from game.campaign.expedition.starting_parties import starting_parties
from game.campaign.expedition.state import BattleStop, TraderStop
from game.campaign.party.state import Ending
from game.terms import RulesName
from tests.benchmarks.expedition_report import report
from tests.campaign.expedition import steward

KEY = ("rules", "difficulty", "camp", "party", "seed")
CAMPS = ("sensible", "careless")


def played(rules, difficulty, camp, party, seed):
    began = process_time()
    first, *_, last = stages = list(
        steward.journey(rules, seed, Difficulty(difficulty), party, camp == "careless")
    )
    battles = [
        {
            "leg": leg,
            "objective": "boss" if stop.boss else stop.objective,
            "region": last.regions[stop.stretch],
            "biome": stop.biome,
            "foes": stop.foes,
            "outcome": visit.battle.outcome,
            "rounds": visit.battle.rounds,
            "deaths": sum(bool(each.death and each.death.leg == leg) for each in last.members),
            "relieved": visit.relieved,
            "supplies": stages[leg + 1].supplies,
            "wounds": sum(each.wounds for each in stages[leg + 1].party),
            "promotions": sum(len(each.promotions) for each in stages[leg + 1].party),
        }
        for leg, visit in enumerate(last.history)
        if isinstance(stop := last.visited(leg), BattleStop)
    ]
    return dict(zip(KEY, (rules, difficulty, camp, party, seed), strict=True)) | {
        "won": last.ending is Ending.WON,
        "branches": [steward.branch_of(first, member) for member in first.party],
        "events": [
            visit.meeting.id
            for leg, visit in enumerate(last.history)
            if visit.meeting and not isinstance(last.visited(leg), TraderStop)
        ],
        "battles": battles,
        "seconds": round(process_time() - began, 1),
    }


def read(paths):
    """Return the runs in some files, each once. A line that a kill cut short is passed over."""
    runs = {}
    for line in (line for path in paths if path.exists() for line in path.read_text("utf-8").splitlines()):
        with suppress(json.JSONDecodeError):
            run = json.loads(line)
            runs[tuple(run[name] for name in KEY)] = run
    return runs


def measure(path, keys):
    done = read([path])
    for key in (key for key in keys if key not in done):
        run = played(*key)
        is_cut_short = path.exists() and path.read_bytes()[-1:] not in (b"", b"\n")
        with path.open("a", encoding="utf-8") as file:
            file.write("\n" * is_cut_short + json.dumps(run) + "\n")
        story = " ".join(
            f"{each['outcome'][0]}{each['rounds']}{'+' * each['deaths']}" for each in run["battles"]
        )
        print(*key, "won " if run["won"] else "lost", story, flush=True)


def main():
    parser = ArgumentParser(
        description=__doc__, epilog="A battle reads: outcome, rounds, and + for each death."
    )
    parser.add_argument(
        "results", type=Path, nargs="+", help="files of JSON lines; new runs go into the first"
    )
    parser.add_argument("--report", action="store_true", help="play nothing")
    parser.add_argument("--rules", nargs="+", choices=list(RulesName), default=list(RulesName))
    parser.add_argument("--difficulty", nargs="+", choices=list(Difficulty), default=[Difficulty.NORMAL])
    parser.add_argument("--camp", nargs="+", choices=CAMPS, default=CAMPS[:1])
    parser.add_argument(
        "--party", nargs="+", choices=list(starting_parties()), help="by default, each in turn"
    )
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--count", type=int, default=30)
    asked, parties = parser.parse_args(), list(starting_parties())
    keys = (
        (*settings, party, seed)
        for seed in range(asked.first, asked.first + asked.count)
        for settings in product(asked.rules, asked.difficulty, asked.camp)
        for party in asked.party or [parties[seed % len(parties)]]
    )
    if not asked.report:
        measure(asked.results[0], keys)
    everything = read(asked.results).values()
    for rules in asked.rules:
        if runs := [run for run in everything if run["rules"] == rules]:
            report(rules, runs)


if __name__ == "__main__":
    main()

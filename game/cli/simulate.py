"""`highground simulate`: plays a map many times, AI against AI, to show whether it is fair."""

import json
import sys
from argparse import ArgumentTypeError, Namespace
from pathlib import Path
from statistics import mean, median
from typing import TYPE_CHECKING

from game.cli.arguments import CommandError, Commands, add_map, find_map
from game.text import tr

if TYPE_CHECKING:
    from game.battle.simulation_totals import Totals
    from game.level.board import Board

DEFAULT_BATTLES = 100
MOST_BATTLES = 100_000


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("simulate", help=tr("play a map many times, AI against AI, on all cores"))
    add_map(parser)
    parser.add_argument(
        "--battles",
        type=_battles,
        default=DEFAULT_BATTLES,
        metavar="N",
        help=tr("default: {value}", value=DEFAULT_BATTLES),
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help=tr("the same seed gives the same result")
    )
    parser.add_argument(
        "--difficulty",
        type=str.lower,
        choices=("easy", "normal", "hard"),
        default="normal",
        help=tr("the enemy's skill and health (default: normal)"),
    )
    parser.add_argument("--json", action="store_true", help=tr("print the result as JSON"))
    parser.add_argument("--heatmap", type=Path, metavar="PNG", help=tr("draw where units stood and fell"))
    parser.set_defaults(run=run)


def run(given: Namespace) -> int:
    from tqdm import tqdm

    from game.ai.difficulty import Difficulty
    from game.battle.simulation import battle_seeds, simulate
    from game.battle.simulation_totals import Totals
    from game.tiled.errors import printable
    from game.tiled.read.loader import load_board

    board = load_board(find_map(given.map))
    rules = str(given.rules or board.rules)
    if given.heatmap:
        _check_destination(given.heatmap)
    records = simulate(
        board, rules, battle_seeds(given.seed, given.battles), difficulty=Difficulty(given.difficulty)
    )
    # Into a log, the bar is redrawn seldom.
    pace = 0.1 if sys.stderr.isatty() else 10
    totals = Totals.of(tqdm(records, total=given.battles, unit=tr("battle"), mininterval=pace, leave=False))
    if given.json:
        print(json.dumps(_as_json(totals, rules, given.seed)))
    else:
        print(
            tr(
                "{title}, {rules} rules, seed {seed}",
                title=printable(tr(board.title)),
                rules=rules,
                seed=given.seed,
            ),
            *_as_lines(totals),
            sep="\n",
        )
    if given.heatmap:
        _write_heatmap(given.heatmap, board, totals)
    return 0


def _battles(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_BATTLES:
        raise ArgumentTypeError(
            tr(
                "{text} is not a whole number from 1 to {most_battles}",
                text=repr(text),
                most_battles=MOST_BATTLES,
            )
        )
    return int(text)


def _as_json(totals: "Totals", rules: str, seed: int) -> dict[str, object]:
    from game.battle.simulation_totals import OUTCOMES

    rounds = totals.rounds
    return {
        "battles": totals.battles,
        **{outcome: totals.wins[outcome] for outcome in OUTCOMES},
        "rules": rules,
        "seed": seed,
        "rates": {outcome: round(totals.rate(outcome), 4) for outcome in OUTCOMES},
        "intervals": {outcome: [round(end, 4) for end in totals.interval(outcome)] for outcome in OUTCOMES},
        "rounds": {
            "mean": round(mean(rounds), 2),
            "median": median(rounds),
            "min": min(rounds),
            "max": max(rounds),
        },
        "actions": dict(sorted(totals.actions.items())),
    }


def _as_lines(totals: "Totals") -> list[str]:
    from game.battle.simulation_totals import OUTCOMES

    rows = [(tr("battles"), f"{totals.battles:6}")]
    names = {"player": tr("player"), "enemy": tr("enemy"), "draw": tr("draw")}
    for outcome in OUTCOMES:
        low, high = totals.interval(outcome)
        interval = tr("(95% interval {low} to {high})", low=format(low, ".0%"), high=format(high, ".0%"))
        rows.append((names[outcome], f"{totals.wins[outcome]:6}  {totals.rate(outcome):4.0%}  {interval}"))
    rounds = totals.rounds
    spread = tr("on average, from {least} to {most}", least=min(rounds), most=max(rounds))
    rows.append((tr("rounds"), f"{mean(rounds):6.1f}  {spread}"))
    width = max(len(name) for name, _ in rows) + 1
    return [name.ljust(width) + figures for name, figures in rows]


def _check_destination(path: Path) -> None:
    """Refuse a bad name before the battles are played, not after."""
    if path.suffix.lower() != ".png" or path.is_dir():
        raise CommandError(tr("{path}: the heat map is a PNG: name a file that ends in .png", path=path))
    if not path.parent.is_dir():
        raise CommandError(tr("{path}: there is no folder {parent}", path=path, parent=path.parent))


def _write_heatmap(path: Path, board: "Board", totals: "Totals") -> None:
    import pygame

    from game.render.heatmap import draw_heatmap

    try:
        pygame.image.save(draw_heatmap(board, totals.stood, totals.fell, totals.battles), path)
    except (OSError, pygame.error) as error:
        raise CommandError(tr("{path}: cannot be written: {reason}", path=path, reason=error)) from None

"""Plays seeded battles, and prints how long the enemy's turns take to watch at normal speed.

python -m tests.benchmarks.enemy_turns
python -m tests.benchmarks.enemy_turns --battles 5 ford pit

A turn runs from the player's End turn until the player may act again. The seconds are the playback's
own, so they are the same on any machine. The computer's thinking is processor time, and is given apart.
"""

from argparse import ArgumentParser
from statistics import mean
from time import process_time

from game.assets import shipped_maps
from game.battle.session import Session
from game.render.playback.playback import Playback
from game.rules.model.events import Acted, Stepped
from game.terms import Side
from game.tiled.read.loader import load_board

FRAME = 1 / 60
MAPS = ["ford", "keep", "toll_pass", "pit", "gallery", "throne_room"]
BUSY = 5
"""A turn is busy if at least this many enemies are seen to move or act."""


def play_turn(session):
    while session.view(Side.PLAYER).winner is None and (order := session.advice()):
        session.do(order)


def enemy_turns(board, rules, seed):
    """Yield for each enemy turn how many were seen to move or act, its seconds, and those of thought."""
    session = Session(board, rules, seed)
    while True:
        play_turn(session)
        session.news(Side.PLAYER)
        view = session.view(Side.PLAYER)
        if view.winner:
            return
        session.end_turn()
        began = process_time()
        play_turn(session)
        thought = process_time() - began
        if session.view(Side.PLAYER).winner is None:
            session.end_turn()
        news, playback = session.news(Side.PLAYER), Playback(session.rules, view)
        playback.queue(news)
        while playback.busy:
            playback.advance(FRAME)
        doers = (
            seen.before.units[seen.event.unit] for seen in news if isinstance(seen.event, Stepped | Acted)
        )
        yield len({unit.name for unit in doers if unit.side is Side.ENEMY}), playback.time, thought


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", default=MAPS)
    parser.add_argument("--battles", type=int, default=2)
    given = parser.parse_args()
    boards = [load_board(shipped_maps()[name]) for name in given.maps]

    print("| Rules | Enemies seen | Turns | Mean s | Longest s | Thinking, CPU s |")
    print("|---|---|---|---|---|---|")
    for rules in ("squad", "dungeon"):
        turns = [
            turn
            for board in boards
            for seed in range(given.battles)
            for turn in enemy_turns(board, rules, seed)
        ]
        for least in (1, BUSY):
            if chosen := [turn for turn in turns if turn[0] >= least]:
                _, seconds, thought = zip(*chosen, strict=True)
                figures = f"{mean(seconds):.1f} | {max(seconds):.1f} | {mean(thought):.2f}"
                print(f"| {rules} | {least} or more | {len(chosen)} | {figures} |", flush=True)


if __name__ == "__main__":
    main()

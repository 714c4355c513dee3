"""The worst frame of each thing that might hold the window up, and the cost of waiting for the player."""

import time

import numpy as np
import pygame

from game.assets import shipped_maps
from game.saves.store import read_save
from game.tiled.read.loader import load_board
from game.ui.app.loop import FRAMES_A_SECOND, LIVELY_SECONDS
from tests.benchmarks.speed.rows import Row, ms
from tests.benchmarks.speed.sitting import Sitting

LONGEST = 33
WAITING_SECONDS = 4


def worst(work, frames, note=""):
    slow = frames > LONGEST
    result = f"{slow.sum()} of {len(frames)} over{note and '; '}{note}"
    baseline = f"median: {ms(np.median(frames))}"
    return [
        Row(
            f"{work}, worst frame",
            ms(frames.max()),
            baseline,
            result,
            f"at most {LONGEST} ms",
            not slow.any(),
        )
    ]


def seconds(frames):
    return np.maximum(frames, 1000 / FRAMES_A_SECOND).sum() / 1000


def threat(clock):
    sitting = Sitting(clock)
    sitting.press(pygame.K_v)

    def hover(number):
        # It stops now and then, since some answers wait for the pointer to rest.
        if number % 120 < 80:
            pixel = (round(800 + 400 * np.cos(number / 50)), round(540 + 250 * np.sin(number / 31)))
            sitting.post(pygame.MOUSEMOTION, pos=pixel)

    # The frame that works the map out has a row of its own.
    sitting.until(lambda: sitting.seat.threat.regions)
    return worst("Hovering with the threat map on", sitting.steps(480, hover))


def far_click(clock):
    """A click on high ground, straight after a unit is selected."""
    sitting = Sitting(clock)
    orders, board = sitting.seat.orders, sitting.seat.view.board
    frames, waits = [], []
    for _ in range(5):
        sitting.press(pygame.K_TAB)
        frames += [*sitting.steps(10)]
        far = [
            tile
            for tile in sorted(board.landmark.tiles)
            if board.standable(tile) and not orders.offer.at(tile)
        ]
        orders.cursor = max((tile for tile in far if not orders.view.unit_at(tile)), key=board.height)
        sitting.press(pygame.K_RETURN)
        waits.append(sitting.until(lambda: orders.plans or sitting.seat.notices.message))
        sitting.seat.notices.clear_message()
        orders.cancel()
    wait = max(map(seconds, waits))
    return worst(
        "Selecting a unit and clicking far ground",
        np.concatenate([frames, *waits]),
        f"answered within {wait:.1f} s",
    )


def autosaving(clock):
    """Five moves, each given with the keys, played out and saved."""
    sitting = Sitting(clock)
    seat, save_writer = sitting.seat, sitting.app.context.save_writer
    frames = []
    for _ in range(5):
        walks = [
            each
            for each in seat.orders.options
            if each.action == "move" and len(seat.orders.offer.at(each.tile)) == 1
        ]
        seat.orders.cursor = max(walks, key=lambda each: (not each.ends_turn, each.cost)).tile
        sitting.press(pygame.K_RETURN)
        frames += [*sitting.until(lambda: seat.commanding), *sitting.steps(10)]
    save_writer.flush()
    assert read_save(save_writer.autosave).battle.orders
    return worst("Moving and autosaving", np.array(frames))


def thinking(clock):
    """The first ten seconds of the turn of twenty enemies."""
    sitting = Sitting(clock)
    sitting.battle.carry_out(None)
    frames = sitting.steps(600)
    orders = len(sitting.battle.session.record().orders)
    return worst("The AI's turn", frames, f"{orders} orders")


def waiting(clock):
    """In a battle. Every thread of the process counts."""
    sitting = settled(Sitting(clock))
    rows = [share("Waiting for the player", sitting, 15)]
    sitting.post(pygame.WINDOWMINIMIZED)
    return [*rows, share("Minimised", sitting, 3)]


def waiting_by_water(clock):
    """On the shipped map that has the most in motion."""
    sitting = settled(Sitting(clock, board=load_board(shipped_maps()["hot_spring"])))
    return [share("Waiting on `hot_spring`", sitting, 15)]


def settled(sitting):
    sitting.until(lambda: not sitting.app.canvas.moving, most=3000)
    sitting.steps(round((LIVELY_SECONDS + 1) * FRAMES_A_SECOND))
    return sitting


def share(work, sitting, most):
    started, used = time.perf_counter(), time.process_time()
    sitting.until(lambda: time.perf_counter() > started + WAITING_SECONDS)
    percent = 100 * (time.process_time() - used) / (time.perf_counter() - started)
    return Row(work, f"{percent:.1f}% of a core", target=f"under {most}%", held=percent < most)

"""Runs the real game, and writes what its window shows to a file, so that a journey knows where to click.

It only watches. Usage: python reporter.py REPORT [the arguments of `highground`]
"""

import json
import sys
from functools import lru_cache
from pathlib import Path

import pygame

from game.ai.commander import choose_order
from game.cli.main import main
from game.render.ground import standing_spot
from game.ui.app.app import App
from game.ui.battle.screen import BattleScreen
from game.ui.screens.tutorial.tutor import Tutor

REPORT = Path(sys.argv[1])


def described(option):
    return option and {
        "unit": option.unit,
        "action": option.action,
        "tile": option.tile,
        "target": option.target,
        "ends_turn": option.ends_turn,
    }


@lru_cache(maxsize=1)
def choices(seat, _version):
    """What the selected unit may do, and what the AI would do in the player's place."""
    board, orders = seat.view.board, seat.orders
    ladders = [tile for tile, way in board.ways.items() if way == "ladder"]
    return {
        "options": [
            described(option)
            | {
                "by_ladder": any(tile in ladders for tile in option.path[:-1]),
                "height": board.height(option.tile),
            }
            for option in orders.options
        ],
        "advice": described(choose_order(seat.rules, orders.view)),
    }


def battle_report(seat):
    view, orders, camera = seat.view, seat.orders, seat.camera_controller.camera
    report = {
        "round": view.round,
        "commanding": seat.commanding,
        "camera": [*camera.origin, camera.zoom, camera.rotation],
        "units": {
            name: {"tile": unit.tile, "height": view.board.height(unit.tile)}
            for name, unit in view.units.items()
        },
        "selected": orders.unit and orders.unit.name,
        "cursor": orders.cursor,
        "pending": described(orders.pending),
        "log": [line.text for line in seat.log.lines],
    }
    if seat.commanding:
        report |= choices(seat, (id(orders.view), report["selected"], len(seat.log.lines), view.round))
        report["abilities"] = [ability.action for ability in orders.abilities]
        tiles = {each.tile for each in (*orders.options, *view.units.values(), *view.props.values())}
        report["pixels"] = {f"{x},{y}": camera.to_screen(standing_spot(view.board, (x, y))) for x, y in tiles}
    return report


def menu_report(screen):
    menu = getattr(screen, "menu", None) or getattr(screen, "_menu", None)
    return menu and {"labels": [row.label for row in menu._rows], "focus": menu.focus}


def coach_report(screen, canvas):
    """What a lesson's card says to do, and where its arrow or its ring is."""
    tutor = getattr(screen, "_mode", None)
    if not isinstance(tutor, Tutor):
        return None
    (words, buttons, tile), seat = tutor.prompt, screen.seat
    ringed = next((rect.center for rect, intent in canvas.hotspots if intent in buttons), None)
    pixel = seat.camera_controller.camera.to_screen(standing_spot(seat.view.board, tile)) if tile else ringed
    return {"words": words, "pixel": pixel, "finished": tutor.coach.step is None}


def reporting(draw):
    frames = 0

    def draw_and_report(app, surface, *budget):
        nonlocal frames
        draw(app, surface, *budget)
        frames += 1
        report = {
            "frame": frames,
            "size": surface.size,
            "screensaver": pygame.display.get_allow_screensaver(),
            "lines": [[text, rect.center] for rect, text in app.canvas.lines],
            "panels": [list(rect) for rect, _ in app.canvas.hotspots],
            "menu": menu_report(app.screen),
            "coach": coach_report(app.screen, app.canvas),
            "battle": battle_report(app.screen.seat) if isinstance(app.screen, BattleScreen) else None,
        }
        REPORT.with_suffix(".new").write_text(json.dumps(report), "utf-8")
        REPORT.with_suffix(".new").replace(REPORT)

    return draw_and_report


if __name__ == "__main__":
    App.draw = reporting(App.draw)
    sys.exit(main(sys.argv[2:]))

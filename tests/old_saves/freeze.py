"""Adds a save of each kind for the present version. Usage: python -m tests.old_saves.freeze"""

import json
from pathlib import Path

import msgspec

from game.ai.difficulty import Difficulty
from game.assets import shipped_maps
from game.battle.session import Session
from game.saves.format import VERSION, Envelope, Game, SavedGame
from game.saves.labels import SavedLabel
from game.saves.store import write_save
from game.terms import Objective, Side
from game.tiled.read.loader import load_board
from game.ui.save_writer import SaveWriter
from tests.campaign.expedition import stages, steward
from tests.packs import EVERYTHING, SLINGER, pack_of
from tests.pilot import Pilot
from tests.sketch import sketch_board

HERE = Path(__file__).parent


def shape():
    """Return the format's JSON schema, without its prose."""

    def plain(part):
        if isinstance(part, dict):
            prose = {key for key in ("description", "title") if isinstance(part.get(key), str)}
            return {key: plain(value) for key, value in part.items() if key not in prose}
        return list(map(plain, part)) if isinstance(part, list) else part

    return json.loads(
        msgspec.json.encode(plain(msgspec.json.schema_components([Envelope, SavedLabel, SavedGame])[1]))
    )


def facts(game):
    """Return what a player would miss if it were lost, in words that do not depend on the format."""
    found = {}
    if game.battle:
        session = Session.resume(game.battle)
        units = [unit for side in Side for unit in game.battle.present.of_side(side)]
        view = session.view(Side.PLAYER)
        found["battle"] = [
            session.rules.name,
            session.difficulty,
            session.hotseat,
            session.acting,
            view.round,
        ]
        found["board"] = [session.board.title, session.board.heights.shape, int(session.board.heights.sum())]
        found["dice"] = [str(game.battle.seed), game.battle.rolled]
        found["result"] = [view.winner, view.progress, [unit.name for unit in view.fallen]]
        found["units"] = [
            [unit.name, unit.tile, unit.health, sorted(unit.statuses), sorted(unit.profile.promotions)]
            for unit in units
        ]
        if props := game.battle.present.props.values():
            found["props"] = [[prop.type, prop.tile, prop.health] for prop in props]
    if state := game.expedition:
        found["expedition"] = [
            state.rules,
            state.leg,
            state.supplies,
            next((each.name for each in state.party if "rope" in each.items), None),
            bool(state.scouted),
            state.ending,
        ]
        found["road"] = [[stop.title for stop in stops] for stops in state.road]
        found["members"] = [
            [each.name, each.wounds, each.merit, each.promotions, each.kills, bool(each.death)]
            for each in state.members
        ]
    return json.loads(json.dumps(found))


def played(session, orders):
    for _ in range(orders):
        order = session.advice()
        session.do(order) if order else session.end_turn()
    return session.record()


def on_map(name, orders, **settings):
    return played(Session(load_board(shipped_maps()[name]), seed=3, **settings), orders)


def wizards():
    """Return a board whose pack has its own figure, and every kind of effect."""
    drawing = "2S 2 1/ 1 0\n2A 0- 0 1 0\n0 0 0 0/ 0U\n0 0 0+ 0 0T"
    units = {name: {"type": "slinger" if name == "A" else "wizard", "health": 40} for name in "SATU"}
    return sketch_board(drawing, units, pack=pack_of(EVERYTHING + SLINGER))


def under_a_boulder():
    """Return a battle with props of every sort, a downed unit, the report and arrivals announced."""
    drawing = "2!S 2!o 0 0k 0 0T 0 0U@3\n2!Aw 0# 0 0 0g 0s 0 0k@3\n0>B 0 0 0 0 0 0 0V"
    units = {name: {"health": 1 if name == "A" else 40} for name in "SABTUV"}
    session = Session(sketch_board(drawing, units, objective=Objective.SCOUT, deadline=12), seed=3)
    for action in ("heave", "kick_ladder"):
        view = session.view(Side.PLAYER)
        session.do(next(it for it in session.rules.actions(view, view.units["S"]) if it.action == action))
    session.end_turn()
    session.end_turn()
    return session.record()


def games():
    marching = stages.with_stop(stages.seasoned("dungeon"))
    return {
        "squad": Game(on_map("tor", 30, difficulty=Difficulty.HARD)),
        "dungeon": Game(on_map("pit", 25)),
        "pack": Game(played(Session(wizards(), seed=3), 40)),
        "props": Game(under_a_boulder()),
        "two_players": Game(on_map("ford", 15, hotseat=True)),
        "finished": Game(on_map("throne_room", 2000)),
        "expedition_camp": Game(expedition=stages.seasoned()),
        "expedition_battle": Game(played(steward.session_of(marching), 20), marching),
        "expedition_ending": Game(expedition=stages.victorious()),
    }


def freeze(folder):
    folder.mkdir()
    frozen = games()
    for name, game in frozen.items():
        write_save(folder / f"{name}.json", game)
    save_writer = SaveWriter(folder)
    save_writer.keep(frozen["squad"])
    save_writer.photograph(Pilot().surface)
    save_writer.save_as(folder / "named.json", "Été 高地")
    save_writer.flush()
    save_writer.autosave.unlink()
    expected = {name: facts(game) for name, game in (frozen | {"named": frozen["squad"]}).items()}
    (folder / "facts.txt").write_text(json.dumps(expected) + "\n", "utf-8")
    (folder / "shape.txt").write_text(json.dumps(shape(), indent=1, sort_keys=True) + "\n", "utf-8")


if __name__ == "__main__":
    freeze(HERE / f"v{VERSION}")

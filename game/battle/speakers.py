"""The units that a map's dialogue can give a face to."""

from game.battle.record import BattleRecord
from game.rules.model.units import Unit
from game.rules.recruiting import recruit


def speakers(record: BattleRecord) -> dict[str, Unit]:
    """Return those that speak, by name, whether they are on the board, gone or yet to come."""
    board = record.board
    names = {speaker for trigger in board.triggers for speaker, _ in trigger.say}
    late = [spawn for spawn in board.all_spawns if spawn.name in names - record.start.units.keys()]
    units = (*recruit(record.rules, late), *record.start.units.values())
    return {unit.name: unit for unit in units if unit.name in names}

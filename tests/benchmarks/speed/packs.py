"""How the cost of a pack grows with the number of its types."""

from pathlib import Path
from tempfile import TemporaryDirectory

from game.battle.session import Session
from game.cli.check import check_pack
from game.packs.pack_reader import PackReader, open_pack
from game.tiled.read.loader import load_board
from tests.benchmarks.speed.rows import against, in_turns
from tests.sharing.small_packs import pack_files, write_files

FEW, MANY, RUNS = 100, 1000, 9
TYPE = """
[squad.units.type_N]
like = "shooter"
health = 6
abilities = ["ability_N"]

[squad.abilities.ability_N]
range = 4
effects = [{ do = "damage", amount = "1d2+1" }, { do = "status", status = "status_N", rounds = 1 }]

[squad.statuses.status_N]
move = -2
"""
WORKS = {
    "Reading": open_pack,
    "`check` on": lambda folder: check_pack(PackReader(folder), folder),
    "Starting a battle in": lambda folder: Session(load_board(folder / "one.tmx"), None, 1),
}


def packs(clock):
    """Each type has an ability and a status of its own."""
    with TemporaryDirectory() as scratch:
        few, many = (
            write_files(
                Path(scratch, str(count)),
                pack_files()
                | {"content/units.toml": "".join(TYPE.replace("N", str(n)) for n in range(count))},
            )
            for count in (FEW, MANY)
        )
        rows = []
        for name, work in WORKS.items():
            large, small = in_turns(clock, (lambda it: it(many), lambda it: it(few)), [work] * RUNS)
            rows.append(against(f"{name} a pack of 1,000 types", large, "100 types", small, 12))
        return rows

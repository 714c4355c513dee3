"""Bake sheets: all of them, or those named."""

import argparse
import difflib
import importlib
import importlib.util
import os
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor

FOLDERS = (
    "figures",
    "people",
    "portraits",
    "pieces",
    "props",
    "terrain",
    "ui",
    "sounds",
    "music",
    "tilesets",
)
"""The packages with a `recipes()`, which maps each sheet's name to a function that bakes and writes it."""


def recipes_in(folder: str) -> dict[str, Callable[[], None]]:
    """Return a folder's recipes by their full names, such as `ui/icons`."""
    package = f"sprites.bake.{folder}"
    if folder not in FOLDERS or importlib.util.find_spec(package) is None:
        return {}
    recipes = importlib.import_module(package).recipes()
    return {f"{folder}/{name.removeprefix(f'{folder}/')}": bake for name, bake in recipes.items()}


def sheets_called(name: str) -> list[str]:
    """Return the sheets that a folder, a full name or a bare name stands for."""
    name = name.rstrip("/")
    folder = name.partition("/")[0]
    known = [sheet for each in ([folder] if folder in FOLDERS else FOLDERS) for sheet in recipes_in(each)]
    found = [sheet for sheet in known if name in (sheet, *sheet.split("/", 1))]
    if not found:
        close = difflib.get_close_matches(name, [*known, *FOLDERS], n=1)
        hint = f"did you mean {close[0]}?" if close else "--list shows them all"
        raise LookupError(f"no sheet or folder is called {name!r}; {hint}")
    return found


def bake(sheet: str) -> str:
    started = time.perf_counter()
    recipes_in(sheet.partition("/")[0])[sheet]()
    return f"{sheet}  {time.perf_counter() - started:.1f} s"


def _print_each(lines: Iterable[str]) -> None:
    for line in lines:
        print(line, flush=True)


def _bake_all(sheets: Sequence[str], jobs: int) -> None:
    # People are laid over the figures and tilesets are cut from other sheets, so they wait for those.
    people, tilesets = ([sheet for sheet in sheets if sheet.startswith(f)] for f in ("people/", "tilesets/"))
    sources = [sheet for sheet in sheets if sheet not in (*people, *tilesets)]
    for stage in (sources, people):
        if jobs == 1 or len(stage) < 2:
            _print_each(map(bake, stage))
        else:
            with ProcessPoolExecutor(jobs) as pool:
                _print_each(pool.map(bake, stage))
    _print_each(map(bake, tilesets))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m sprites.bake", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SHEET", help="a sheet, or a folder of them")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="sheets to bake at once")
    parser.add_argument("--list", action="store_true", help="name the sheets without baking them")
    options = parser.parse_args(arguments)
    if options.jobs < 1:
        parser.error("--jobs must be at least 1")
    try:
        named = [sheet for name in options.names for sheet in sheets_called(name)]
    except LookupError as error:
        print(f"bake: {error}", file=sys.stderr)
        return 1
    sheets = list(dict.fromkeys(named)) or [sheet for folder in FOLDERS for sheet in recipes_in(folder)]

    if options.list:
        _print_each(sheets)
    else:
        _bake_all(sheets, options.jobs)
    return 0


if __name__ == "__main__":
    # Sheets are baked side by side, so numpy's own threads would only fight them for cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.exit(main())

"""Packs of tiny maps, and zips of them."""

from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tests.tiled.sample_maps import layer, objects, props, thing

GRASS = f"<tile id='0'>{props(ground='grass')}</tile>"
GROUND = f"<tileset firstgid='1' name='set' tilewidth='64' tileheight='32' tilecount='1'>{GRASS}</tileset>"
SLINGER = '[squad.units.slinger]\nlike = "shooter"\n'


def unit(name, column, **properties):
    return thing("unit", 32 * column + 16, 16, props(**properties), name=name)


def deploy(tiles):
    return thing("deploy", 0, 0, width=32 * tiles, height=32)


def trigger(**properties):
    return thing("trigger", inside=props(**properties), name="fork")


def tmx(*things, **properties):
    """A lane with a short-sighted enemy at its far end. With no `things`, Wren is at the other."""
    placed = objects(*(things or [unit("Wren", 0)]), unit("Foe", 7, side="enemy", sight=1))
    head = "orientation='isometric' width='8' height='1' tilewidth='64' tileheight='32'"
    return f"<map {head}>{props(**properties)}{GROUND}{layer(','.join('1' * 8))}{placed}</map>"


def manifest(title="The Road", start="one.tmx", author="Ann", about=""):
    return f'format = 1\ntitle = "{title}"\nauthor = "{author}"\nabout = "{about}"\nstart = "{start}"\n'


def pack_files(**given):
    return {
        "pack.toml": manifest(**given),
        "content/units.toml": SLINGER,
        "one.tmx": tmx(title="One", next="maps/two.tmx"),
        "maps/two.tmx": tmx(deploy(3), title="Two"),
    }


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return folder


def write_zip(path, files, method=ZIP_DEFLATED):
    with ZipFile(path, "w") as archive:
        for name, data in files.items():
            entry = name
            if isinstance(name, str):
                # Set afterwards, or zipfile would tidy it.
                entry = ZipInfo("name")
                entry.filename = name
            archive.writestr(entry, data, method)
    return path


def tree(folder):
    """Return all that is under a folder, hidden or not: a file's bytes, or None for a folder."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }

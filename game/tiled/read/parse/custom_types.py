"""The classes and enums of a Tiled project, which make a file's properties what Tiled's panel shows."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.text import tr
from game.tiled.limits import MAX_MEMBER_DEPTH
from game.tiled.read.parse.references import is_absolute
from game.tiled.read.parse.values import WHOLE_NUMBER, Default, fold, read_properties
from game.tiled.read.parse.vocabulary import NUMBERS, accepts, is_restricted, switches
from game.tiled.read.parse.xml_parser import ParseBudget

USES = {"map": "map", "tileset": "tileset"} | dict.fromkeys(
    ("layer", "objectgroup", "imagelayer", "group"), "layer"
)
"""What `useAs` calls each tag. Tiles and objects are many, so each asks for its defaults when it is used."""
MOST_FLAGS = 32


@dataclass(frozen=True)
class Definition:
    """A class, an object type or an enum."""

    node: Element
    file: Path


@dataclass(frozen=True)
class UnusableDefault:
    class_name: str
    use: str
    name: str
    value: str
    file: Path


@dataclass(frozen=True)
class Disagreement:
    """Two projects in one folder give a type different meanings, and the first is followed."""

    type_name: str
    first: Path
    second: Path


class CustomTypes:
    def __init__(self, budget: ParseBudget, map_folder: Path = Path(), in_pack: bool = False) -> None:
        self.unusable: list[UnusableDefault] = []
        """The defaults that were left out, of the classes in use."""
        self.disagreements: list[Disagreement] = []
        self._budget, self._map_folder, self._in_pack = budget, map_folder, in_pack
        self._definitions: dict[tuple[str, str], list[Definition]] = {}
        self._defaults: dict[tuple[str, str], dict[str, str]] = {}
        self._words: dict[str, list[str]] = {}
        self._members: dict[str, dict[str, str]] = {}

    def define(self, name: str, use: str, definition: Definition) -> None:
        """`use` is a word of `useAs`, or "enum"."""
        self._definitions.setdefault((name, use), []).append(definition)

    def apply(self, root: Element, file: Path) -> None:
        """Rewrite a file's properties as Tiled shows them, and give its map, layers and tilesets defaults."""
        for holder in list(root.iter("properties")):
            self._resolve(holder, file)
        for node in [each for each in root.iter() if each.tag in USES]:
            if defaults := self.defaults(node.get("class", ""), USES[node.tag]):
                self._budget.spend(len(defaults), 0)
                own, holder = read_properties(node), SubElement(node, "properties")
                for name in (name for name in defaults if name not in own):
                    SubElement(holder, "property", name=name, value=defaults[name])

    def defaults(self, name: str, use: str) -> dict[str, str]:
        """Return what a class gives to a map, a layer, a tileset, a tile or an object. Do not change it."""
        if (name, use) not in self._defaults:
            found: dict[str, str] = {}
            definitions = self._definitions.get((name, use), []) if name else []
            for definition in definitions:
                given = dict(self._usable(name, use, definition))
                if any(fold(found.setdefault(key, value)) != fold(value) for key, value in given.items()):
                    self.disagreements.append(Disagreement(name, definitions[0].file, definition.file))
            self._defaults[name, use] = found
        return self._defaults[name, use]

    def _usable(self, class_: str, use: str, definition: Definition) -> Iterator[tuple[str, str]]:
        owner = Element("class")
        holder = SubElement(owner, "properties")
        for member in definition.node.iterfind("property"):
            # An object types file calls the value a default.
            copy = SubElement(holder, "property", {"value": member.get("default", "")} | member.attrib)
            copy.extend(member)
        self._resolve(holder, definition.file)
        for name, value in read_properties(owner).items():
            if accepts(name, value):
                yield name, Default(value)
            elif name in NUMBERS and value in ("0", "0.0"):
                # Tiled has no empty number, so a member that nobody has filled in is 0.
                continue
            elif self._in_pack:
                yield name, Default(value)
            else:
                # The project may be another game's, and its maps must still load.
                self.unusable.append(UnusableDefault(class_, use, name, value, definition.file))

    def _resolve(self, holder: Element, file: Path) -> None:
        for entry in holder.findall("property"):
            kind, name, value = entry.get("type"), fold(entry.get("name", "")), entry.get("value", "")
            if kind == "class":
                # The game reads no member, but `check` points out those that have one of its names.
                members = self._members_of(entry, 0)
                self._budget.spend(len(members), 0)
                for member, text in members.items():
                    SubElement(holder, "property", name=f"{name}.{member}", value=text)
            elif kind == "file":
                entry.set("value", self._from_map(value, file))
            elif kind == "object" and value.strip() == "0":
                entry.set("value", "")
            elif kind == "int" and (enum := entry.get("propertytype")):
                entry.set("value", self._word(name, value, enum))

    def _members_of(self, entry: Element, depth: int) -> dict[str, str]:
        """Return the members of a class-typed property that have the game's names, at any depth."""
        if depth >= MAX_MEMBER_DEPTH:
            return {}
        class_ = entry.get("propertytype", "")
        if class_ not in self._members:
            # Set first, so that a class which holds itself comes to an end.
            self._members[class_] = {}
            for definition in self._definitions.get((class_, "property"), [])[:1]:
                self._members[class_] = self._named_as_ours(definition.node.iterfind("property"), depth)
        return self._members[class_] | self._named_as_ours(entry.iterfind("properties/property"), depth)

    def _named_as_ours(self, members: Iterable[Element], depth: int) -> dict[str, str]:
        found: dict[str, str] = {}
        for member in members:
            name, value = fold(member.get("name", "")), member.get("value", "")
            if member.get("type") == "class":
                found |= self._members_of(member, depth + 1)
            elif is_restricted(name):
                enum = member.get("propertytype") if member.get("type") == "int" else None
                found[name] = self._word(name, value, enum) if enum else value
        return found

    def _from_map(self, reference: str, file: Path) -> str:
        """A file property counts from the file that holds it. Return the way there from the map."""
        if reference.strip() in ("", "."):
            return ""
        if file.parent == self._map_folder or is_absolute(reference):
            return reference
        target = file.parent / reference.replace("\\", "/")
        try:
            return Path(os.path.relpath(target, self._map_folder)).as_posix()
        except ValueError:
            # They are on different drives.
            return target.as_posix()

    def _word(self, name: str, number: str, enum: str) -> str:
        """Return what Tiled shows for an enum that is saved as a number."""
        if not (match := WHOLE_NUMBER.fullmatch(number.strip())):
            return number
        index, definitions = int(match[1]), self._definitions.get((enum, "enum"))
        if not definitions:
            if name in NUMBERS or accepts(name, number):
                return number
            return tr("number {index} of {enum}, which no Tiled project here defines", index=index, enum=enum)
        words = self._words_of(enum, definitions)
        if definitions[0].node.get("flags") == "true":
            word = ",".join(each for bit, each in enumerate(words[:MOST_FLAGS]) if index >> bit & 1)
        else:
            word = words[index] if index in range(len(words)) else number
        # Heights may be called Low, Middle and High, and then it is the number that is meant.
        return (
            number if (name in NUMBERS or name in switches()) and not (word and accepts(name, word)) else word
        )

    def _words_of(self, enum: str, definitions: list[Definition]) -> list[str]:
        if enum not in self._words:
            lists = [[value.get("name", "") for value in each.node] for each in definitions]
            self._words[enum] = lists[0]
            self.disagreements += [
                Disagreement(enum, definitions[0].file, each.file)
                for each, words in zip(definitions, lists, strict=True)
                if words != lists[0]
            ]
        return self._words[enum]

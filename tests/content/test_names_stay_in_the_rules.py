"""Outside the rulesets, code knows abilities and items only by their definitions."""

import ast
import re
from pathlib import Path

import game
from game.content.packs import built_in
from game.terms import RulesName

ROOT = Path(game.__file__).parent
# The pack format lists the fixed rules and the looks, and a migration describes the past.
MAY_NAME = ("rules/squad", "rules/dungeon", "rules/content_rules.py", "content/", "saves/migrations")
# These are also icons, sounds, gaits, poses or keys.
ORDINARY_WORDS = {
    "jump",
    "climb",
    "heal",
    "spell",
    "melee",
    "shoot",
    "escape",
    "rally",
    "revive",
    "smash",
    "brace",
    "open",
}
# These may be part of a name in code, as in `contextlib.suppress`, but never a string.
VERBS = {"suppress", "lunge"}


def test_no_code_outside_the_rulesets_names_an_ability_or_an_item():
    ids = {name for rules in RulesName for name in (*built_in(rules).abilities, *built_in(rules).items)}
    found = []
    for path in ROOT.rglob("*.py"):
        if not path.relative_to(ROOT).as_posix().startswith(MAY_NAME):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                text = (
                    getattr(node, "id", None) or getattr(node, "attr", None) or getattr(node, "value", None)
                )
                words = {text.lower(), *re.split("_", text.lower())} if isinstance(text, str) else set()
                allowed = ORDINARY_WORDS | {"collect"} | (set() if isinstance(node, ast.Constant) else VERBS)
                found += [(path.name, word) for word in words & (ids - allowed)]
    assert found == []

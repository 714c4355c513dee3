import ast

from game.api import load_board
from game.assets import shipped_campaign
from game.packs.pack_reader import manifest_of
from game.text import NAME
from tests.text.test_calls import MESSAGES
from tools.extract_text import ROOT, template


def literals():
    for path in ROOT.glob("game/**/*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and (indices := MESSAGES.get(getattr(call.func, "id", ""))):
                first = call.args[indices[0]]
                if isinstance(first, ast.Constant):
                    yield call.args[0].value if indices[0] else None, first.value


def test_babel_finds_each_literal_in_the_code_and_nothing_else():
    extracted = {
        (message.context, message.id[0] if message.pluralizable else message.id)
        for message in template()
        if any(path.endswith(".py") for path, _ in message.locations) and message.context != NAME
    }
    assert extracted == set(literals())


def test_the_campaigns_text_is_extracted():
    manifest, board = manifest_of(shipped_campaign()), load_board(shipped_campaign() / "08_the_sluice.tmx")
    content = board.pack.content[board.rules]
    wheel, lines = content.props["town_sluice"], [text for each in board.triggers for _, text in each.say]
    shown = {
        manifest.title,
        manifest.about,
        board.briefing,
        board.enemy_name,
        wheel.title,
        wheel.hint,
        *lines,
    }
    assert shown - {message.id for message in template()} == set()

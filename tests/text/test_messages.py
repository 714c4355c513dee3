"""What the commands tell an author, in the made-up language."""

import re

import pytest

from game.cli.main import main
from tools.extract_text import ROOT

CASES = ROOT / "tests" / "tiled" / "cases"
# The words of the map format, a finding's level, and what the XML parser says of the one broken file.
AS_TYPED = {
    *("height", "way", "ramp", "stairs", "ledge", "ladder", "side", "player", "enemy"),
    *("error", "warning"),
    *("unclosed", "token", "line", "column"),
}


def plain_words(output):
    """Leave out what is quoted from a file, and files' names."""
    return set(re.findall("[A-Za-z]+", re.sub(r'"[^"]*"|<\w+>|(\w:)?[\w./\\-]*\.(t\w+|png)', "", output)))


def test_errors_and_findings(made_up_language, capsys, monkeypatch):
    monkeypatch.chdir(CASES)
    assert main(["check", *(path.name for path in sorted(CASES.glob("*.tmx")))]) == 1
    assert plain_words("".join(capsys.readouterr())) == AS_TYPED


@pytest.mark.parametrize("command", ["", "play", "replay", "shot", "check", "new", "generate", "simulate"])
def test_help(made_up_language, monkeypatch, command):
    helps = []

    def gather(parser):
        actions = [each for each in parser._actions if each.dest not in ("help", "biome")]
        helps.extend(
            each.help for action in actions for each in [action, *getattr(action, "_choices_actions", ())]
        )

    monkeypatch.setattr("argparse.ArgumentParser.print_help", gather)
    with pytest.raises(SystemExit):
        main([*command.split(), "--help"])
    assert helps
    assert plain_words(" ".join(filter(None, helps))) == set()

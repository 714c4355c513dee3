"""A pack's own catalogues, which may be a stranger's."""

import json

import pytest

from game.cli.main import main
from game.content.language.choice import forget, speak
from game.packs.installed import packs_folder, use_text_of
from game.packs.pack_reader import open_pack
from game.packs.zips import unpacked
from game.text import named, note_gender, tr, trn
from tests.campaign.story.tales import tale

RUSSIAN = (
    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
)


@pytest.fixture
def pack(tmp_path):
    tale(tmp_path / "pack")
    return tmp_path / "pack"


def entry(message, translation):
    return f'msgid "{message}"\nmsgstr "{translation}"\n'


def yaks(*forms):
    lines = (f'msgstr[{index}] "{form}"\n' for index, form in enumerate(forms))
    return 'msgid "One yak"\nmsgid_plural "{count} yaks"\n' + "".join(lines)


def spoken(pack, *entries, rule=RUSSIAN, language="de"):
    (pack / "locale").mkdir(exist_ok=True)
    source = "\n".join([entry("", f"Plural-Forms: {rule}\\n"), *entries])
    (pack / "locale" / f"{language}.po").write_text(source, encoding="utf-8")
    speak([language])
    open_pack(pack)


def faults(pack, capsys):
    main(["check", str(pack), "--json"])
    return [
        each["message"] for each in json.loads(capsys.readouterr().out) if each["code"] == "bad-translation"
    ]


def test_an_author_starts_one_keeps_it_up_and_shares_it(pack, tmp_path, capsys):
    assert main(["translate", str(pack), "PT-br"]) == 0
    po = pack / "locale" / "pt_BR.po"
    source = po.read_text("utf-8").replace(entry("The Long Climb", ""), entry("The Long Climb", "A Subida"))
    po.write_bytes((source + "\n" + entry("Gone", "Ido")).replace("\n", "\r\n").encode("utf-8-sig"))
    assert main(["translate", str(pack), "pt_BR"]) == 0
    first, second = (int(line.split(": ")[-1].split()[0]) for line in capsys.readouterr().out.splitlines())
    assert second == first - 1
    assert '#~ msgstr "Ido"' in po.read_text("utf-8")
    assert main(["pack", str(pack), "-o", str(tmp_path / "pack.zip")]) == 0
    speak(["pt_BR"])
    with unpacked(tmp_path / "pack.zip") as folder:
        assert tr(open_pack(folder).title) == "A Subida"


def test_a_pack_cannot_reword_the_game(pack):
    spoken(pack, entry("Settings", "Effacer"), entry("Yak", "Yack"), language="fr")
    assert (tr("Settings"), tr("Yak")) == ("Réglages", "Yack")


@pytest.mark.parametrize(
    "translation",
    [
        *("{who.__class__}", "{who} {who.__class__}", "{who} {who[0]}", "{who!r}", "{who:999999999}"),
        *("{who} {}", "{who} {0}", "{who} {", "{who} {other}", "{who} {other:a|b}", "{who:{who}}", "none"),
    ],
)
def test_a_bad_placeholder_costs_only_its_entry(pack, capsys, translation):
    spoken(pack, entry("{who} yodels.", translation), entry("Yak", "Jak"))
    assert (tr("{who} yodels.", who="Odo"), tr("Yak")) == ("Odo yodels.", "Jak")
    assert len(faults(pack, capsys)) == 1


def test_plurals(pack):
    spoken(pack, yaks("{count} a", "{count} b", "{count} c"))
    assert [trn("One yak", "{count} yaks", count) for count in (21, 3, 11)] == ["21 a", "3 b", "11 c"]


@pytest.mark.parametrize(
    ("forms", "rule"),
    [
        (["{count} a", "{count} b"], RUSSIAN),
        (["{count} a", "", "{count} c"], RUSSIAN),
        (["one", "{count} b", "{count} c"], RUSSIAN),
        (["{count} a"], "nplurals=1; plural=n;"),
        (["{count} a"], "nplurals=1; plural=1/0;"),
        (["{count} a"], "nplurals=1; plural=exit();"),
    ],
)
def test_a_bad_plural_shows_in_english(pack, capsys, forms, rule):
    spoken(pack, yaks(*forms), rule=rule)
    assert trn("One yak", "{count} yaks", 21) == "21 yaks"
    assert len(faults(pack, capsys)) == 1


def test_a_rule_that_fails_only_for_a_large_number(pack):
    spoken(pack, yaks("{count} a"), rule="nplurals=1; plural=0/(n-500);")
    assert [trn("One yak", "{count} yaks", count) for count in (499, 500)] == ["499 a", "500 yaks"]


def test_a_placeholder_may_begin_with_a_small_letter(pack, capsys):
    spoken(pack, entry("{who} yodelled.", "Es jodelte {who:lower}."))
    told = tr("{who} yodelled.", who="Ein Yak"), named(tr("{who} yodelled."), who="Ein Yak")
    assert (told, faults(pack, capsys)) == (("Es jodelte ein Yak.",) * 2, [])


def test_words_agree_with_a_person(pack):
    spoken(pack, entry("{who} yodelled.", "{who}: {who:er|sie}, {who:er|sie|es}"))
    note_gender("Yrsa", "woman")
    note_gender("Yngve", "man")
    told = [tr("{who} yodelled.", who=name) for name in ("Old Yrsa", "Yngve", "Yak 2")]
    assert told == ["Old Yrsa: sie, sie", "Yngve: er, er", "Yak 2: er, es"]
    assert named(tr("{who} yodelled."), who="Yrsa") == "Yrsa: sie, sie"


@pytest.mark.parametrize("data", [b"\xff\xfe", b'msgid "a"\nmsgstr "b"c"', b"msgstr[x] 1", b"pack/pack.toml"])
def test_a_broken_file_is_reported_and_left_alone(pack, capsys, data):
    spoken(pack)
    (pack / "locale" / "de.po").write_bytes(data)
    assert tr(open_pack(pack).title) == "The Long Climb"
    assert len(faults(pack, capsys)) == 1
    assert main(["translate", str(pack), "de"]) == 1
    assert (pack / "locale" / "de.po").read_bytes() == data


def test_a_save_finds_the_translations_of_its_installed_pack(home):
    tale(folder := packs_folder() / "climb")
    spoken(folder, entry("Yak", "Jak"))
    forget()
    speak(["de"])
    assert tr("Yak") == "Yak"
    use_text_of("The Long Climb")
    assert tr("Yak") == "Jak"

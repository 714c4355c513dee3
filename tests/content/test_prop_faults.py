"""Bad props get the usual one line, and no props that are accepted can hang a battle."""

from random import Random

import pytest

from game.api import Battle
from game.content.limits import MAX_ABILITIES, MAX_PLACED_PROPS, MAX_SPAWNS
from game.content.load.errors import ContentError
from game.content.packs import read_pack
from tests.battle.referee.random_play import assert_sound, play_randomly, start, under_both_rules
from tests.content.test_faults import refusal_of
from tests.packs import TINKER, write_pack
from tests.rules.abilities.arena import yard
from tests.sketch import sketch_board

URN = """
[squad.props.urn]
health = 2
rolls = 3
impact = "1d4"
bursts = "shatter"
figure = "art/slinger.png"

[squad.props.shards]
rounds = 2
entered = "cut"

[squad.abilities.shatter]
area = 1
affects = "all"
effects = [{ do = "place", prop = "shards" }]

[squad.abilities.cut]
effects = [{ do = "damage", amount = 1 }, { do = "halt" }]

[squad.abilities.sweep_up]
given_to = "melee"
target = "prop"
props = ["shards"]
effects = [{ do = "remove" }]
"""
PROP, SHARDS, SWEEP = "[squad.props.urn]", "[squad.props.shards]", "[squad.abilities.sweep_up]"
LAST = 'effects = [{ do = "remove" }]'
COMMON = '\n[squad.abilities.a{}]\ngiven_to = "melee"\n'

SLIPS = {
    "a prop's key":          ("rolls", "roll", [PROP, "roll", '"rolls"']),
    "too far a roll":        ("rolls = 3", "rolls = 9", [PROP, "rolls", "0 to 8"]),
    "no health":             ("health = 2", "health = 0", [PROP, "health", "from 1 to"]),
    "an impact":             ("1d4", "d", [PROP, "impact", '"2d4+1"']),
    "a burst's id":          ('= "shatter"', '= "shater"', [PROP, "bursts", '"shatter"']),
    "a prop's figure":       ("art/slinger.png", "prop_keeg", [PROP, "figure", '"prop_keg"']),
    "a placed prop's id":    ('prop = "shards"', 'prop = "shard"', ["effects[1].prop", '"shards"']),
    "an aimed-at prop's id": ('["shards"]', '["shard"]', [SWEEP, "props[1]", '"shards"']),
    "given to":              ('"melee"', '"mele"', [SWEEP, "given_to", '"melee"']),
    "affects":               ('"all"', '"enemy"', ["affects", '"enemies"']),
    "a missile":             ("area = 1", 'missile = "kegg"', ["missile", '"keg"']),
    "a burst's picture":     ("area = 1", 'burst = "explosio"', ["burst", '"explosion"']),
    "a condition":           ("area = 1", 'requires = "other_bear"', ["requires", '"other_bare"']),
    "flat cover":            ("rounds = 2", "cover = true", [SHARDS, "cover", "health"]),
    "a solid trap":          ("rounds = 2", "health = 2", [SHARDS, "entered", "stand on"]),
    "once, of nothing":      ("rolls = 3", "once = true", [PROP, "once", "entered"]),
    "a burst never due":     ("health = 2", "", [PROP, "bursts", "never"]),
    "a burst with a roll":   ("area = 1", 'roll = "die"', [PROP, "bursts", "no roll"]),
    "a burst that shoots":   ('= "shatter"', '= "shoot"', [PROP, "bursts", "made of effects"]),
    "it places itself":      ('prop = "shards"', 'prop = "urn"', [PROP, "bursts", "another that does"]),
    "a trap that pushes":    ('"halt"', '"push"', [SHARDS, "entered", "only the effects"]),
    "a trap that spawns":    ('"halt"', '"spawn", unit = "hound"', [SHARDS, "entered", "only the effects"]),
    "downing by a status":   ('"halt"', '"status", status = "downed"', ["effects[2].status", "the rules"]),
    "endless rallying":      (LAST, f"{LAST}\n[squad.statuses.rallied]\nstance = true", ["stance", "rules"]),
    "the game's own burst":  (
        LAST, f'{LAST}\n[squad.abilities.keg_blast]\neffects = {{ do = "place", prop = "keg" }}',
        ["[squad.abilities.keg_blast]", "another that does"],
    ),
    "what a burst leaves":   (
        LAST, f'{LAST}\n[squad.props.geyser_pool]\nrounds = 0\nbursts = "cut"',
        ["[squad.props.geyser_pool]", "bursts", "another that does"],
    ),
    "too many in common":    (
        LAST, LAST + "".join(COMMON.format(n) + LAST for n in range(MAX_ABILITIES)),
        ["given_to", f"limit of {MAX_ABILITIES}"],
    ),
}  # fmt: skip


def test_the_pack_without_a_slip_loads(tmp_path):
    content = read_pack(write_pack(tmp_path, URN), set()).content["squad"]
    assert content.props["urn"].figure in content.pictures


@pytest.mark.parametrize(("right", "wrong", "words"), SLIPS.values(), ids=list(SLIPS))
def test_a_slip_is_named(tmp_path, right, wrong, words):
    assert URN.count(right) == 1
    message = refusal_of(write_pack(tmp_path, URN.replace(right, wrong)))
    assert message.startswith("content/things.toml: ")
    assert "\n" not in message
    assert [word for word in words if word not in message] == [], message


FIELD = "\n".join(["0S" + " 0" * 15 + " 0T", *["0 " * 17] * 16])


@under_both_rules
def test_a_field_of_props_that_all_burst_and_spawn_at_once_stays_within_the_limits(rules):
    more = """
        [RULES.props.egg]
        rounds = 0
        bursts = "hatch"
        [RULES.abilities.hatch]
        area = 8
        effects = [{ do = "spawn", unit = "user" }, { do = "action" }, { do = "place", prop = "thorns" }]
    """
    arena = yard(
        FIELD, 'target = "self"\narea = 3\neffects = [{ do = "place", prop = "egg" }]', more, rules=rules
    )
    arena.do()
    state = arena.referee.state
    assert 2 < len(state.units) <= 2 + MAX_SPAWNS
    assert 0 < len(state.props) <= MAX_PLACED_PROPS


@under_both_rules
@pytest.mark.parametrize(
    "effects",
    [
        '{ do = "action" }',
        '{ do = "place", prop = "bomb" }, { do = "action" }',
        '{ do = "revive", amount = 1 }',
    ],
)
def test_abilities_that_do_not_end_the_turn_run_out(rules, effects):
    keys = f'target = "self"\narea = 1\nends_turn = false\neffects = [{effects}]'
    arena = yard("0S 0A . . 0T", keys, rules=rules, users="SA", S={"health": 999}, A={"health": 999})
    orders = 0
    while ready := [name for name in "SA" if arena.aims(name)]:
        arena.do(name=ready[0])
        orders += 1
        assert orders <= 6
    assert orders


def test_a_pack_of_props_with_any_one_value_changed_is_refused_or_plays(tmp_path):
    rng, played = Random(1), 0
    words = TINKER.partition("[dungeon")[0].split(" ")
    places = [place for place in range(1, len(words)) if words[place - 1] == "="]
    values = ["0", "8", "true", '"self"', '"prop"', '"downed"', '"keg"', '"bomb"', '"bang"', '"jab"', '"lob"']
    for seed in range(150):
        changed, place = list(words), rng.choice(places)
        end = next((at for at, letter in enumerate(words[place]) if letter in ",\n"), len(words[place]))
        changed[place] = rng.choice(values) + words[place][end:]
        try:
            pack = read_pack(write_pack(tmp_path, " ".join(changed)), set())
        except ContentError:
            continue
        played += 1
        board = sketch_board(
            "1S 1o 0/ 0k\n1A 0w 0 0T", {name: {"type": "tinker"} for name in "SAT"}, pack=pack
        )
        referee = start(board, "squad", seed)
        for _ in play_randomly(referee, seed, 20):
            assert_sound(referee.state)
        battle = Battle(board)
        battle.play_ai()
        battle.play_ai()
    assert 10 < played < 140

"""Random legal play to the end of each battle. Each has a seed of its own, so that it can be played alone."""

import sys
import traceback
from collections import Counter
from pathlib import Path
from random import Random

from game.ai.commander import choose_order
from game.ai.difficulty import Difficulty
from game.battle.record import record_battle, resume_battle
from game.battle.replay import Replay
from game.render.playback.event_clips import clips_for
from game.rules.forecast import forecast
from game.saves.format import Game, decode, encode
from game.saves.records.battle import save_battle
from game.terms import RulesName
from tests.battle.referee.random_play import assert_sound, start
from tests.soak.boards import SHARES
from tests.soak.tally import arguments, report
from tests.soak.usage import everything, used_in

# Far beyond the longest battle seen, so reaching it means that one does not end.
MOST_ROUNDS = 3000
ADVISED_SHARE = 0.02
"""Of the orders, those that the AI gives, in positions that its own play would never bring about."""


def next_order(referee, rng, given):
    """Favour the actions that have been given least, or the common ones would crowd out the rest."""
    state = referee.state
    if rng.random() < ADVISED_SHARE:
        return choose_order(referee.rules, state.view(state.acting), rng.choice(list(Difficulty)))
    if rng.random() < 0.12:
        return None
    names = [unit.name for unit in state.of_side(state.acting)]
    if not (options := next(filter(None, map(referee.options, rng.sample(names, len(names)))), [])):
        return None
    actions = sorted({option.action for option in options})
    [action] = rng.choices(actions, [1 / (1 + given[action]) for action in actions])
    given[action] += 1
    return rng.choice([option for option in options if option.action == action])


def play_to_the_end(referee, rng):
    given = Counter()
    while (state := referee.state).winner is None:
        assert state.round < MOST_ROUNDS, "the battle does not end"
        if order := next_order(referee, rng, given):
            forecast(referee.rules, state.view(state.acting), order)
            referee.do(order)
        else:
            referee.end_turn()
        assert_sound(referee.state)


def check_the_save(referee):
    record = record_battle(referee)
    loaded = decode(Path("soak"), encode(Game(record))).battle
    assert save_battle(loaded) == save_battle(record)
    replay, present = Replay(loaded), resume_battle(loaded).state
    for side in replay.sides:
        scenes = replay.scenes(side)
        last, saved = scenes[-1].view, present.view(side)
        assert (last.units, last.fallen, last.tethers) == (saved.units, saved.fallen, saved.tethers)
        assert (last.round, last.winner, last.progress) == (saved.round, saved.winner, saved.progress)
        assert all(clips_for(each.seen_events, replay.rules) for each in scenes if each.seen_events)


def battle(seed, kind=None):
    """Play one battle and check its save. Return its kind of board and its referee."""
    rng = Random(seed)
    rules, [drawn] = rng.choice(list(RulesName)), rng.choices(list(SHARES), list(SHARES.values()))
    kind = kind or drawn
    referee = start(kind(rng, rules), rules, seed)
    play_to_the_end(referee, rng)
    check_the_save(referee)
    return kind, referee


def soak(battles, first_seed):
    """Print what was played, and return whether there was no fault and everything was used."""
    totals, used, faults = Counter(), Counter(), []
    for seed in range(first_seed, first_seed + battles):
        try:
            kind, referee = battle(seed)
            used.update(used_in(referee))
        except KeyboardInterrupt:
            break
        except Exception:
            faults.append(seed)
            print(f"With seed {seed}:\n{traceback.format_exc()}")
            continue
        totals.update({"battles": 1, "orders": len(referee.orders), kind.__name__: 1})
        totals["most rounds"] = max(totals["most rounds"], referee.state.round)
        if totals["battles"] % 100 == 0:
            print(f"{totals['battles']} battles", file=sys.stderr)
    print(dict(totals), f"Faults: {faults}", sep="\n")
    return not report(everything(), used) and not faults


if __name__ == "__main__":
    asked = arguments(__doc__, "battles", 5000)
    sys.exit(not soak(asked.size, asked.seed))

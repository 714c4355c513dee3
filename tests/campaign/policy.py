"""The AI as the player of a run: its orders in battle, and sensible choices at any camp."""

from game.ai.commander import choose_order
from game.ai.difficulty import Difficulty
from game.battle.simulation import LONGEST_BATTLE
from game.campaign.party import camp
from game.campaign.party.items import known_items, moved, why_not_carried
from game.campaign.party.members import promotions_offered, unit_of
from game.terms import Side


def fought(session):
    """The difficulty is the enemy's. The player's side is always played at Normal."""
    while (view := session.view(Side.PLAYER)).winner is None and view.round <= LONGEST_BATTLE:
        side = session.acting
        skill = session.difficulty if side is Side.ENEMY else Difficulty.NORMAL
        while order := choose_order(session.rules, session.view(side), skill):
            session.do(order)
        session.end_turn()
    return session


def rested(run, *wishes):
    """Make choices until none is left. Each wish yields what its choices lead to, the best first."""
    while after := next((each for wish in wishes for each in wish(run) if each), None):
        run = after
    return run


def promotions(run):
    for member in run.party:
        for promotion in promotions_offered(run, member):
            yield camp.promote(run, member, promotion)


def equipment(run):
    """Hand what is of use in the stash to whoever carries least."""
    for item in known_items(run, run.stash):
        for member in sorted(run.party, key=lambda each: len(each.items)):
            if item.useful and not why_not_carried(run, member, item.id):
                yield moved(run, item.id, None, member)


def tending(run):
    hurt = [member for member in run.party if member.wounds > 1]
    for member in sorted(hurt, key=lambda each: -each.wounds / unit_of(run, each).profile.health):
        yield camp.tend(run, member).after


def drilling(run, kept=camp.FIRST_SUPPLIES):
    if run.supplies > kept:
        yield from (
            camp.drill(run, member).after for member in sorted(run.party, key=lambda each: each.merit)
        )

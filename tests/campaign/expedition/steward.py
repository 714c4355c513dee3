"""Plays whole expeditions: the AI in battle, and a sensible or a careless policy at camp."""

from game.ai.difficulty import Difficulty
from game.battle.session import Session
from game.campaign.expedition import camp, travel
from game.campaign.expedition.aftermath import conclude
from game.campaign.expedition.battles import battle_of
from game.campaign.expedition.party import volunteers
from game.campaign.expedition.state import BattleStop, Prize, TraderStop
from game.campaign.party import camp as chores
from game.campaign.party.members import merit_for_next_rank, promotions_offered, unit_of
from game.generate.rng import Rng
from game.terms import Objective, RulesName
from tests.campaign import policy
from tests.campaign.expedition.wayside_policy import met
from tests.campaign.policy import fought

# What the policy would give for each of these, in supplies.
PRIZES = {Prize.NOTHING: 0, Prize.SHELTER: 3, Prize.LESSONS: 3, Prize.CAPTIVE: 4}
ITEM, ONE_ENEMY_FEWER = 2, 3
# It scouts only with a full party and supplies to tend it with afterwards, and then on half of the roads.
SUPPLIES_TO_SCOUT = 5
SUPPLIES_TO_TRADE = 6
CARELESS_CHORES = 3


def branch_of(expedition, member):
    """Drawn by lot before anything has happened, so that branches can be compared."""
    branches = unit_of(expedition, member).profile.branches
    return Rng(f"branch {expedition.seed} {expedition.place_of(member)}").pick(branches or [""])


def rested(expedition):
    """Promote, equip, replace the fallen, tend the worst hurt, and drill with what is spare."""
    return policy.rested(expedition, _promotions, policy.equipment, _hiring, policy.tending, _spending)


def rested_carelessly(expedition):
    """Promote, and do a few chores at random. What is in the stash stays there."""
    whim = Rng(f"whim {expedition.seed} {expedition.leg}")
    for _ in range(CARELESS_CHORES):
        offers = [
            chore(expedition, each) for chore in (chores.tend, chores.drill) for each in expedition.party
        ]
        offers += [camp.hire(expedition, each) for each in volunteers(expedition)]
        expedition = whim.pick([offer.after for offer in offers if offer.after] or [expedition])
    return policy.rested(expedition, _promotions)


def _promotions(expedition):
    for member in expedition.party:
        if offered := promotions_offered(expedition, member):
            branch = expedition.ruleset.content.branches.get(branch_of(expedition, member))
            chosen = max(offered, key=lambda name: bool(branch) and name in branch.all_promotions)
            yield chores.promote(expedition, member, chosen)


def _hiring(expedition):
    yield camp.hire(expedition, volunteers(expedition)[0]).after


def _spending(expedition):
    for item in camp.lost_items(expedition):
        yield camp.make_item(expedition, expedition.party[0], item).after
    last = expedition.leg == len(expedition.road) - 1
    if expedition.supplies > (0 if last else SUPPLIES_TO_TRADE):
        # Whoever is nearest to a promotion, since merit short of one does nothing.
        for member in sorted(expedition.party, key=lambda each: _merit_lacking(expedition, each)):
            yield chores.drill(expedition, member).after


def _merit_lacking(expedition, member):
    return (merit_for_next_rank(expedition, member) or 0) - member.merit


def chosen_lane(expedition):
    whim = Rng(f"lane {expedition.seed} {expedition.leg}")
    fit = expedition.supplies >= SUPPLIES_TO_SCOUT and not camp.vacancies(expedition)
    scouts = whim.chance(0.5) and fit and expedition.stretch not in expedition.scouted

    def worth(lane):
        stop = expedition.road[expedition.leg][lane]
        if isinstance(stop, TraderStop):
            return 1 if expedition.supplies >= SUPPLIES_TO_TRADE else -1
        if not isinstance(stop, BattleStop):
            return 0
        if stop.objective is Objective.SCOUT and expedition.regions:
            return 1 if scouts else -1
        return stop.supplies + PRIZES[stop.prize] + ITEM * bool(stop.item) - ONE_ENEMY_FEWER * stop.foes

    return max(whim.shuffled(expedition.lanes_open(expedition.leg)), key=worth)


def session_of(expedition):
    board, units, seed = battle_of(expedition)
    return Session(board, expedition.rules, seed, expedition.difficulty, units=units)


def counted(expedition, session):
    record = session.record()
    return conclude(expedition, record.start.units, record.events, record.board)


def journey(rules, seed, difficulty=Difficulty.NORMAL, party="", careless=False):
    """Yield an expedition as it begins, and after each of its stops."""
    yield (expedition := camp.begin(RulesName(rules), difficulty, seed, party))
    yield from onward(expedition, careless)


def onward(expedition, careless=False):
    while not expedition.over:
        expedition = met(expedition, careless)
        expedition = rested_carelessly(expedition) if careless else rested(expedition)
        expedition = travel.march(expedition, chosen_lane(expedition))
        if isinstance(expedition.here, BattleStop):
            expedition = counted(expedition, fought(session_of(expedition)))
        else:
            expedition = met(expedition, careless)
        yield expedition

"""The epilogue's sentences. Where there are several ways to say a thing, they take the same placeholders."""

from collections import Counter

from game.campaign.party.state import Outcome
from game.generate.rng import Rng
from game.text import tr, tr_noop

Ways = tuple[str, ...]

SET_OUT = (
    tr_noop("{names} took up the fire, and set out for {place}."),
    tr_noop("The beacon on {place} was dark, and it fell to {names} to light it."),
    tr_noop("It was {names} who said that they would carry the fire to {place}."),
    tr_noop("Nobody else would go to {place}, so {names} went."),
)
BEGAN = (tr_noop("It began with {names}."), tr_noop("At first there were only {names}."))
BEGAN_ALONE = (tr_noop("It began with {names}, alone."),)
FIRST_WIN = (
    tr_noop("Their first fight was at {place}, and they won it."),
    tr_noop("They first drew steel at {place}."),
    tr_noop("The road was first held against them at {place}."),
)
QUICK_WIN = (
    tr_noop("They made short work of {place}."),
    tr_noop("At {place} it was over almost before it began."),
    tr_noop("They went through {place} at a run."),
)
LONG_WIN = (
    tr_noop("The fight for {place} seemed as if it would never end."),
    tr_noop("They had to take {place} a yard at a time."),
    tr_noop("It took all day to win at {place}."),
)
COSTLY_WIN = (
    tr_noop("They won at {place}, and paid for it."),
    tr_noop("Nobody cheered when {place} was taken."),
    tr_noop("They took {place}, but not all of them left it."),
    tr_noop("The price of {place} was too high."),
)
FOUGHT = {
    Outcome.WON: (
        tr_noop("Then came {place}."),
        tr_noop("They fought their way through {place}."),
        tr_noop("The enemy was waiting at {place}, and did not keep it."),
        tr_noop("There was hard work at {place}."),
        tr_noop("They had the better of it at {place}."),
    ),
    Outcome.DRAWN: (
        tr_noop("At {place} neither side would give way, and in the end they went round."),
        tr_noop("Nothing was settled at {place}."),
    ),
    Outcome.RETREATED: (
        tr_noop("At {place} they saw how it would end, and ran."),
        tr_noop("They left {place} faster than they had come to it."),
        tr_noop("They gave up {place}, to fight another day."),
    ),
    Outcome.LOST: (
        tr_noop("Everything went wrong at {place}."),
        tr_noop("They were beaten at {place}."),
        tr_noop("Their luck ran out at {place}."),
    ),
}
UNAIDED = (
    tr_noop("Nobody could get there in time."),
    tr_noop("Help was on its way, and was too slow."),
    tr_noop("There was still breath to save, and no hand free to save it."),
)
ALSO_FELL = (tr_noop("{names} fell there too."), tr_noop("The same day took {names}."))
DEBT = (tr_noop("{friend}, who owed a life to {name}, built the cairn."),)
SLEW = (
    tr_noop("It was {name} who brought down {enemy}."),
    tr_noop("The last blow that {enemy} ever felt was struck by {name}."),
    tr_noop("{name} made an end of {enemy}."),
)
RESCUED = (
    tr_noop("{friend} went down, and {name} would not hear of it."),
    tr_noop("{name} went back for {friend}."),
    tr_noop("{friend} would be lying there still, but for {name}."),
    tr_noop("When {friend} fell, it was {name} who came."),
)
REPAID = (tr_noop("This time it was {name} who pulled {friend} up, and they were quits."),)
RESCUED_AGAIN = (tr_noop("Once again {name} had to pick {friend} up off the ground."),)
SCARRED = (
    tr_noop("{name} was carried off the field, and was never quite the same."),
    tr_noop("{name} came very near to a cairn that day."),
    tr_noop("{name} lived, and has the scar to show how narrowly."),
)
JOINED = (
    tr_noop("It was about then that {names} took a place at the fire."),
    tr_noop("They went on with {names} among them."),
    tr_noop("From there on they had {names} with them."),
    tr_noop("They shuffled along the log, to make room for {names}."),
    tr_noop("The next morning, {names} shouldered a pack and came too."),
)
BEST = (
    tr_noop("When the story is told, it is mostly about {name}."),
    tr_noop("Ask any of them who did the most, and they will say {name}."),
    tr_noop("Nobody did more to get them so far than {name}."),
)
BEST_FALLEN = (
    tr_noop("None of them had fought like {name}, who did not see the end."),
    tr_noop("They would never have come so far without {name}."),
)
ALL_LIVED = (
    tr_noop("They had not built a single cairn."),
    tr_noop("Everyone who had sat at that fire came home."),
)
WHOLE_WAY = (
    tr_noop("Of those who set out, only {names} came home."),
    tr_noop("Nobody but {names} could remember the first camp."),
)
NONE_OF_THE_FIRST = (tr_noop("Not one of those who set out was there at the end."),)
CAIRNS = (
    tr_noop("Travellers on that road still add a stone for {names}."),
    tr_noop("The way back was marked by what they had built for {names}."),
)
NOBODY_LEFT = (
    tr_noop("There was nobody left to build the last cairn."),
    tr_noop("The fire went out some time that night."),
)


class Voice:
    """Chooses among ways of saying a thing, and uses them all before it repeats one."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._uses: Counter[Ways] = Counter()

    def say(self, ways: Ways, /, **values: object) -> str:
        order = Rng(f"tale {self._seed} {ways[0]}").shuffled(ways)
        self._uses[ways] += 1
        return tr(order[self._uses[ways] % len(order)], **values)

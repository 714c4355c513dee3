"""Makes a short epilogue of a run's moments: it keeps the weightiest, and says where each happened."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.campaign.epilogue import phrases
from game.campaign.epilogue.moments import Moment, Order, Weight, moments_of
from game.campaign.epilogue.phrases import Voice, Ways
from game.campaign.party.state import DeedKind, Member, Outcome, Result, Run
from game.generate.rng import Rng
from game.text import name_list, sentences

MOMENTS_KEPT = {Weight.SLIGHT: 3, Weight.NOTABLE: 4, Weight.WAYSIDE: 4}
QUICK_ROUNDS, LONG_ROUNDS = 4, 11
RENOWN = {DeedKind.RESCUED: 2, DeedKind.SLEW: 3, DeedKind.THREW: 1, DeedKind.SCARRED: 0}
"""Against 1 for a kill."""
MOST_NAMED = 3


class Chapter(NamedTuple):
    heading: str
    """It may be empty."""
    text: str


class Part(NamedTuple):
    """The legs that one chapter tells of."""

    heading: str
    legs: Sequence[int]


class Teller:
    def __init__(self, run: Run, results: Sequence[Result | None]) -> None:
        """`results` has one for each leg, which is None if that was no battle."""
        self._run, self._results = run, results
        # Two runs on one seed are told in different words.
        self._seed = f"{run.seed} {[each and each.rounds for each in results]}"
        self.voice = Voice(self._seed)
        self.founders = [each for each in run.members if not each.joined]

    def tell(self, opening: str, parts: Iterable[Part], own: Iterable[Moment] = ()) -> list[Chapter]:
        """`own` are the moments that only this kind of run has."""
        moments = self._kept([*own, *moments_of(self._run, self.voice)])
        chapters = [Chapter("", opening)]
        for heading, legs in parts:
            if text := sentences(*(self._leg(leg, moments, leg == legs[-1]) for leg in legs)):
                chapters.append(Chapter(heading, text))
        return [*chapters, Chapter("", closing)] if (closing := sentences(*self._closing())) else chapters

    def _kept(self, moments: list[Moment]) -> list[Moment]:
        dropped: set[int] = set()
        for weight, most in MOMENTS_KEPT.items():
            places = [index for index, each in enumerate(moments) if each.weight is weight]
            dropped.update(Rng(f"moments {self._seed}").shuffled(places)[most:])
        kept = (each for index, each in enumerate(moments) if index not in dropped)
        return sorted(kept, key=lambda each: each.order)

    def _leg(self, leg: int, moments: list[Moment], ends_chapter: bool) -> str:
        own, result = [each for each in moments if each.leg == leg], self._results[leg]
        first = not any(self._results[:leg])
        lead = ""
        notable = first or ends_chapter or any(each.order is Order.BATTLE for each in own)
        if result and (notable or result.outcome is not Outcome.WON):
            lead = self.voice.say(self._lead(leg, result, first), place=self._run.title_of(leg))
        return sentences(lead, *(each.text for each in own))

    def _lead(self, leg: int, result: Result, first: bool) -> Ways:
        if result.outcome is Outcome.WON:
            for ways, fits in (
                (phrases.COSTLY_WIN, any(each.death and each.death.leg == leg for each in self._run.members)),
                (phrases.FIRST_WIN, first),
                (phrases.QUICK_WIN, result.rounds <= QUICK_ROUNDS),
                (phrases.LONG_WIN, result.rounds >= LONG_ROUNDS),
            ):
                if fits:
                    return ways
        return phrases.FOUGHT[result.outcome]

    def _closing(self) -> Iterator[str]:
        run, say = self._run, self.voice.say
        if not any(self._results):
            return
        best = max(run.members, key=_renown, default=None)
        if not run.party:
            yield say(phrases.NOBODY_LEFT)
        if best and _renown(best):
            yield say(phrases.BEST_FALLEN if best.death else phrases.BEST, name=best.name)
        if not run.party:
            return
        fallen = [each.name for each in run.members if each.death]
        lasted = [each.name for each in self.founders if not each.death]
        if not fallen:
            yield say(phrases.ALL_LIVED)
        elif not lasted:
            yield say(phrases.NONE_OF_THE_FIRST)
        elif 2 * len(lasted) < len(self.founders) or len(fallen) > MOST_NAMED >= len(lasted):
            yield say(phrases.WHOLE_WAY, names=name_list(lasted))
        else:
            yield say(phrases.CAIRNS, names=name_list(fallen))


def _renown(member: Member) -> int:
    return member.kills + sum(RENOWN[deed.kind] for deed in member.deeds)

"""What the player can do for one member at camp, or for an empty place."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.campaign.expedition import camp
from game.campaign.expedition.party import party_items, promoted, promotions_offered, unit_of, volunteers
from game.campaign.expedition.state import Expedition, Member
from game.text import tr, trn
from game.ui.screen import Screen, Transition
from game.ui.screens.expedition.chooser import Card, Chooser
from game.ui.screens.expedition.flow import ExpeditionFlow
from game.ui.screens.expedition.members import volunteer_rows
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Note
from game.ui.toolkit.theme import Size


class CampAction(NamedTuple):
    label: str
    icon: str
    hint: str
    """What it does, or why it cannot be done."""
    do: Callable[[], Transition] | None
    price: int = 0


class CampActions:
    def __init__(self, flow: ExpeditionFlow, screen: Screen) -> None:
        self._flow, self._screen = flow, screen

    def of(self, member: Member) -> list[CampAction]:
        """The one that comes and goes is first, so that those below it stay under the pointer."""
        state, name = self._flow.state, member.name
        hint = tr(
            "Restore {healing} health. Wounds do not heal by themselves.", healing=camp.healing(state, member)
        )
        found = [self._bought(tr("Tend wounds"), "heal", hint, camp.tend(state, member), Effect.HEAL)]
        hint = tr("Gain {merit} merit. A victory gives 1, and 1 for each kill in it.", merit=camp.DRILL_MERIT)
        found.append(self._bought(tr("Drill"), "melee", hint, camp.drill(state, member), Effect.SWING))
        for key, item in party_items(state.rules).items():
            title = tr(item.title)
            label = (
                tr("Carry the {item}", item=title)
                if key in state.carriers
                else tr("Make a new {item}", item=title)
            )
            hint = tr("{unit} will carry the party's {item}.", unit=name, item=title)
            found.append(self._bought(label, item.icon, hint, camp.give_item(state, member, key), item.sound))
        if promotions_offered(state, member):
            hint = tr("Choose how {name} will use height from now on.", name=name)
            found.insert(
                0, CampAction(tr("Choose a promotion"), "rally", hint, partial(self._promotions, member))
            )
        return found

    def of_vacancy(self) -> list[CampAction]:
        state = self._flow.state
        offers = [camp.hire(state, volunteer) for volunteer in volunteers(state)]
        refusal = offers[0].refusal if offers else tr("Nobody else will come.")
        hint = refusal or tr("See who would join.")
        return [
            CampAction(
                tr("Hire a volunteer"), "flag", hint, None if refusal else self._volunteers, camp.HIRE_PRICE
            )
        ]

    def _bought(self, label: str, icon: str, hint: str, offer: camp.Offer, sound: str) -> CampAction:
        do = partial(self._take, offer.after, sound) if offer.after else None
        return CampAction(label, icon, offer.refusal or hint, do, offer.price)

    def _take(self, after: Expedition, sound: str) -> Screen:
        self._flow.context.sound.play(sound)
        self._flow.become(after)
        return self._screen

    def _promotions(self, member: Member) -> Screen:
        state = self._flow.state
        offered = promotions_offered(state, member)
        cards = [
            Card(
                tr(promotion.title),
                [Note(tr(promotion.hint), colour=theme.TEXT, size=Size.BODY)],
                partial(self._take, camp.promote(state, member, key), Effect.SPELL),
                promotion.icon,
            )
            for key, promotion in offered.items()
        ]
        plain = unit_of(state, Member(member.name, member.role))
        health = promoted(plain, list(offered)[:1]).health - plain.health
        detail = tr("The choice is for good. Each also gives {health} health.", health=health)
        title = tr("Promote {name}, {title}", name=member.name, title=tr(plain.profile.title))
        return Chooser(self._flow.context.sound, self._screen, title, detail, cards)

    def _volunteers(self) -> Screen:
        state, cards = self._flow.state, []
        for volunteer in volunteers(state):
            if after := camp.hire(state, volunteer).after:
                profile, take = unit_of(state, volunteer).profile, partial(self._take, after, Effect.TURN)
                title = tr("{name}, {title}", name=volunteer.name, title=tr(profile.title))
                cards.append(Card(title, volunteer_rows(state, volunteer), take, look=profile))
        detail = trn(
            "Each asks for {count} supply, of the party's {stock}.",
            "Each asks for {count} supplies, of the party's {stock}.",
            camp.HIRE_PRICE,
            stock=state.supplies,
        )
        return Chooser(self._flow.context.sound, self._screen, tr("Volunteers"), detail, cards)

"""What the player can do at an expedition's camp, besides what any camp offers."""

from functools import partial

from game.campaign.expedition import camp
from game.campaign.expedition.party import volunteers
from game.campaign.expedition.state import Expedition
from game.campaign.party.members import unit_of
from game.campaign.party.state import Member
from game.text import tr, trn
from game.ui.screen import Screen
from game.ui.screens.camp.actions import CampActions
from game.ui.screens.camp.chooser import Card, Chooser
from game.ui.screens.camp.controller import CampAction
from game.ui.screens.camp.members import volunteer_rows
from game.ui.sound import Effect


class ExpeditionActions(CampActions[Expedition]):
    def of_lost_items(self, member: Member) -> list[CampAction]:
        state = self._controller.state
        return [
            self.priced(
                tr("Make a new {item}", item=tr(item.title)),
                item.icon,
                tr("{unit} will carry the party's {item}.", unit=member.name, item=tr(item.title)),
                camp.make_item(state, member, item),
                item.sound,
            )
            for item in camp.lost_items(state)
        ]

    def of_vacancy(self) -> list[CampAction]:
        state = self._controller.state
        offers = [camp.hire(state, volunteer) for volunteer in volunteers(state)]
        refusal = offers[0].refusal if offers else tr("Nobody else will come.")
        hint = refusal or tr("See who would join.")
        return [
            CampAction(
                tr("Hire a volunteer"), "flag", hint, None if refusal else self._volunteers, camp.HIRE_PRICE
            )
        ]

    def _volunteers(self) -> Screen:
        state, cards = self._controller.state, []
        for volunteer in volunteers(state):
            if after := camp.hire(state, volunteer).after:
                profile, take = unit_of(state, volunteer).profile, partial(self.take, after, Effect.TURN)
                title = tr("{name}, {title}", name=volunteer.name, title=tr(profile.title))
                cards.append(Card(title, volunteer_rows(state, volunteer), take, look=profile))
        detail = trn(
            "Each asks for {count} supply, of the party's {stock}.",
            "Each asks for {count} supplies, of the party's {stock}.",
            camp.HIRE_PRICE,
            stock=state.supplies,
        )
        return Chooser(self._controller.context.sound, self._screen, tr("Volunteers"), detail, cards)

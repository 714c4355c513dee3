"""What the player can do at an expedition's camp, besides what any camp offers."""

from game.campaign.expedition import camp
from game.campaign.expedition.party import volunteers
from game.campaign.expedition.state import Expedition
from game.campaign.party.state import Member
from game.text import tr
from game.ui.screens.camp.actions import CampActions
from game.ui.screens.camp.controller import CampAction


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
        return [self.hiring([(each, camp.hire(state, each)) for each in volunteers(state)])]

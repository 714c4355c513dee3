"""What the player can do for one member at any camp."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from game.campaign.party import camp
from game.campaign.party.items import known_items
from game.campaign.party.members import promoted, promotions_offered, unit_of
from game.campaign.party.state import AnyRun, Member
from game.rules.builds import branch_of
from game.text import tr, trn
from game.ui.screen import Screen
from game.ui.screens.camp.chooser import Card, Chooser
from game.ui.screens.camp.controller import CampAction, RunController
from game.ui.screens.camp.items import ItemsScreen
from game.ui.screens.camp.members import volunteer_rows
from game.ui.screens.camp.record import RecordScreen
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Note, Row
from game.ui.toolkit.theme import Size


class CampActions(Generic[AnyRun]):
    def __init__(self, controller: RunController[AnyRun], screen: Screen) -> None:
        self._controller, self._screen = controller, screen

    def of(self, member: Member) -> list[CampAction]:
        """Those that come and go are first, so that those below them stay under the pointer."""
        state, name, found = self._controller.state, member.name, []
        hint = tr("See all about {name}: traits, branches and deeds.", name=name)
        label = (
            tr("Record and name")
            if self._controller.may_rename(member) and not member.death
            else tr("Record")
        )
        record = CampAction(label, "log", hint, partial(RecordScreen, self._controller, self._screen, member))
        if member.death:
            return [record]
        if promotions_offered(state, member):
            hint = tr("Choose how {name} will use height from now on.", name=name)
            found.append(
                CampAction(tr("Choose a promotion"), "rally", hint, partial(self._promotions, member))
            )
        found += self._controller.own_actions(self._screen, member)
        if known_items(state, [*state.stash, *(item for each in state.party for item in each.items)]):
            hint = tr("Change what {name} carries, and see the stash.", name=name)
            items = partial(ItemsScreen, self._controller, self._screen, name)
            found.append(CampAction(tr("Items"), "hand_over", hint, items))
        hint = tr(
            "Restore {healing} health. Wounds do not heal by themselves.", healing=camp.healing(state, member)
        )
        found.append(self.priced(tr("Tend wounds"), "heal", hint, camp.tend(state, member), Effect.HEAL))
        hint = tr("Gain {merit} merit. A victory gives 1, and 1 for each kill in it.", merit=camp.DRILL_MERIT)
        return [
            *found,
            self.priced(tr("Drill"), "melee", hint, camp.drill(state, member), Effect.SWING),
            record,
        ]

    def hiring(self, offers: Sequence[tuple[Member, camp.Offer[AnyRun]]]) -> CampAction:
        """Offer some volunteers, who all ask the same."""
        price, refusal = (
            (offers[0][1].price, offers[0][1].refusal) if offers else (0, tr("Nobody else will come."))
        )
        do = None if refusal else partial(self._volunteers, offers, price)
        return CampAction(tr("Hire a volunteer"), "flag", refusal or tr("See who would join."), do, price)

    def priced(self, label: str, icon: str, hint: str, offer: camp.Offer[AnyRun], sound: str) -> CampAction:
        do = partial(self.take, offer.after, sound) if offer.after else None
        return CampAction(label, icon, offer.refusal or hint, do, offer.price)

    def take(self, after: AnyRun, sound: str) -> Screen:
        self._controller.context.sound.play(sound)
        self._controller.become(after)
        return self._screen

    def _promotions(self, member: Member) -> Screen:
        state = self._controller.state
        offered, unit, cards = promotions_offered(state, member), unit_of(state, member), []
        for key, promotion in offered.items():
            rows: list[Row] = [Note(tr(promotion.hint), colour=theme.TEXT, size=Size.BODY)]
            if branch := branch_of(state.ruleset.content, unit, key):
                rows.insert(0, Note(tr(branch.title), branch.icon, theme.ACCENT))
            take = partial(self.take, camp.promote(state, member, key), Effect.SPELL)
            cards.append(Card(tr(promotion.title), rows, take, promotion.icon))
        health = unit_of(state, promoted(member, next(iter(offered)))).profile.health - unit.profile.health
        detail = tr("The choice is for good. Each also gives {health} health.", health=health)
        title = tr("Promote {name}, {title}", name=member.name, title=tr(unit.profile.title))
        return Chooser(self._controller.context.sound, self._screen, title, detail, cards)

    def _volunteers(self, offers: Sequence[tuple[Member, camp.Offer[AnyRun]]], price: int) -> Screen:
        state, cards = self._controller.state, []
        for volunteer, offer in offers:
            if offer.after:
                profile, take = (
                    unit_of(state, volunteer).profile,
                    partial(self.take, offer.after, Effect.TURN),
                )
                title = tr("{name}, {title}", name=volunteer.name, title=tr(profile.title))
                cards.append(Card(title, volunteer_rows(state, volunteer), take, look=profile))
        detail = trn(
            "Each asks for {count} supply, of the party's {stock}.",
            "Each asks for {count} supplies, of the party's {stock}.",
            price,
            stock=state.supplies,
        )
        detail = detail if price else tr("They ask for nothing but a place at the fire.")
        return Chooser(self._controller.context.sound, self._screen, tr("Volunteers"), detail, cards)

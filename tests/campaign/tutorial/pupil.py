"""Plays a lesson with no window: real rules, real dice and the coach."""

from msgspec.structs import replace

from game.battle.session import Session
from game.campaign.tutorial.coach import Coach, Observation
from game.campaign.tutorial.lesson import EndTurn, GiveOrder, PointAt, SelectUnit, Tool, WalkParty, lessons
from game.rules.model.events import Checked
from game.rules.ruleset import options_of
from game.terms import Side

LESSONS = {lesson.name: lesson for lesson in lessons()}
BOARDS = {name: lesson.board() for name, lesson in LESSONS.items()}


class Pupil:
    def __init__(self, lesson, seed=0):
        self.session = Session(BOARDS[lesson.name], seed=seed)
        self.rules = self.session.rules
        self.observation = Observation(self.view)
        self.coach = Coach(lesson, self.rules, self.observation)
        self.events = []

    @property
    def view(self):
        return self.session.view(Side.PLAYER)

    @property
    def options(self):
        return [option for unit in self.view.own for option in options_of(self.rules, self.view, unit)]

    def look(self, **changes):
        self.events += [seen.event for seen in self.session.news(Side.PLAYER)]
        checks = [event for event in self.events if isinstance(event, Checked)]
        self.observation = replace(self.observation, view=self.view, checks=checks, **changes)
        self.coach.observe(self.observation)

    def attempt(self, order):
        """Give an order or, with None, end the turn. Return the coach's objection."""
        if objection := self.coach.objection(order):
            return objection
        self._carry_out(order)
        while self.session.acting is Side.ENEMY and self.view.winner is None:
            self._carry_out(self.coach.enemy_order(self.session.view(Side.ENEMY)))
        self.look()
        return None

    def undo(self):
        self.session.undo()
        self.look()

    def obey(self):
        step = self.coach.step
        if isinstance(step, GiveOrder | EndTurn):
            assert self.attempt(self.coach.wanted) is None
        elif isinstance(step, WalkParty):
            orders = self.coach.march.orders
            for index, order in enumerate(orders):
                assert self.coach.objection_on_the_march(orders[index:]) is None
                self._carry_out(order)
                self.look()
        elif isinstance(step, SelectUnit):
            self.look(selected=step.unit)
        elif isinstance(step, PointAt):
            self.look(cursor=self.coach.tile)
        elif step.tool is Tool.CAMERA:
            self.look(rotation=self.observation.rotation + 1)
        else:
            self.look(tools=self.observation.tools | {step.tool})

    def reach(self, step):
        while self.coach.done < step:
            self.obey()
        return self

    def _carry_out(self, order):
        self.session.end_turn() if order is None else self.session.do(order)

"""What the game has for a battle to use, and what a battle did use. Each thing is a heading and a name."""

from dataclasses import fields
from typing import get_args

from game.battle.referee.apply import apply
from game.content.library import hand_over_id
from game.content.packs import built_in
from game.level.objects import Trigger
from game.rules.model import events as ev
from game.terms import Objective, RulesName, When

TABLES = ("units", "abilities", "props", "items", "statuses", "promotions", "traits", "events")
TRIGGER_CONDITION = {"name", "when", "round", "area", "side", "subjects"}
TRIGGER_PARTS = [each.name for each in fields(Trigger) if each.name not in TRIGGER_CONDITION]
"""What a trigger waits for besides its condition, and what it does."""


def everything():
    things = {
        "trigger conditions": When,
        "trigger parts": TRIGGER_PARTS,
        "objectives": Objective,
        "endings": get_args(ev.Ending),
        "kinds of event": [kind.__name__ for kind in get_args(ev.Event)],
    }
    for rules in RulesName:
        things |= {f"{rules} {table}": getattr(built_in(rules), table) for table in TABLES}
        # What a party starts with is never handed over.
        kept = {hand_over_id(item) for item in built_in(rules).starting_items}
        things[f"{rules} abilities"] = built_in(rules).abilities.keys() - kept
    return {(heading, str(name)) for heading, names in things.items() for name in names}


def used_in(referee):
    """Merely lying on the board is no use: a prop must take part in an event, and an item's carrier act."""
    used, state = set(), referee.start
    for event in referee.events:
        used.add(("kinds of event", type(event).__name__))
        for table, names in _content_in(referee.rules.content, state, event).items():
            used.update((f"{referee.rules.name} {table}", name) for name in names)
        if isinstance(event, ev.Fired):
            trigger = referee.board.triggers[event.trigger]
            used.add(("trigger conditions", str(trigger.when)))
            used.update(("trigger parts", part) for part in TRIGGER_PARTS if getattr(trigger, part))
        elif isinstance(event, ev.BattleEnded):
            used |= {("endings", event.ending), ("objectives", str(state.board.objective))}
        state = apply(state, event)
    return used


def _content_in(content, state, event):
    match event:
        case ev.Acted():
            unit = state.units[event.unit]
            return {
                "abilities": [event.action],
                "units": [unit.type],
                "items": unit.statuses & content.items.keys(),
                "promotions": unit.profile.promotions,
                "traits": unit.profile.traits,
            }
        case ev.StatusSet() if event.status in content.statuses:
            return {"statuses": [event.status]}
        case ev.Stepped(gait=ev.Gait.JUMP):
            return {"abilities": ["jump"]}
        case ev.Downed():
            return {"statuses": apply(state, event).units[event.unit].statuses & content.statuses.keys()}
        case ev.Trapped():
            return {"abilities": [event.ability], "props": [event.prop]}
        case ev.Happened():
            return {"abilities": [content.events[event.event].ability], "events": [event.event]}
        case ev.PropPlaced():
            return {"props": [event.prop.type]}
        case ev.PropRemoved():
            return {"abilities": [event.burst], "props": [state.props[event.prop].type]}
        case ev.Opened():
            return {"abilities": [content.props[state.props[event.prop].type].opened]}
    return {}

"""Version 1 to 2. In version 1 abilities came with a role, and the Rope had fields and events of its own.

Everything here describes those two versions, and must not follow later changes to the game.
"""

from typing import Any

Json = dict[str, Any]

TYPES = {
    "squad_player": {
        "fighter": "sabreur", "lancer": "pikeman", "shooter": "marksman", "scout": "pathfinder",
        "caster": "surgeon", "brute": "sapper", "crawler": "hound",
    },
    "squad_enemy": {
        "fighter": "reaver", "lancer": "gorer", "shooter": "deadeye", "scout": "prowler",
        "caster": "ashmonger", "brute": "wrecker", "crawler": "jackal",
    },
    "dungeon_player": {
        "fighter": "shieldbearer", "lancer": "spearmaiden", "shooter": "archer", "scout": "cutpurse",
        "caster": "hedge_mage", "brute": "berserker", "crawler": "ferret",
    },
    "dungeon_enemy": {
        "fighter": "goblin", "lancer": "bone_guard", "shooter": "goblin_archer", "scout": "skulker",
        "caster": "hexer", "brute": "ogre", "crawler": "giant_spider",
    },
}  # fmt: skip
RAT_LOOK = "dungeon_enemy_scout"
TAGS = {
    "Stepped": "stepped", "Interrupted": "interrupted", "Acted": "acted", "Checked": "checked",
    "Rolled": "rolled", "Hurt": "hurt", "Healed": "healed", "Died": "died", "StatusSet": "status",
    "MeterSet": "meter", "EscapeSet": "escape", "RopeSet": "tether", "Spotted": "spotted",
    "Searched": "searched", "Surveyed": "surveyed", "Progressed": "progressed", "TurnBegan": "turn",
    "BattleEnded": "ended",
}  # fmt: skip
PURPOSES = {
    "to hit": "hit", "for a critical": "critical", "for damage": "damage", "for healing": "healing",
    "for Power": "power",
}  # fmt: skip
ABILITY_OF_PURPOSE = {
    "to escape": "escape", "to jump": "jump", "to climb": "climb", "for the Rope": "collect",
    "to cast": "spell",
}  # fmt: skip


def migrate(game: Json) -> Json:
    battle, expedition = game.get("battle"), game.get("expedition")
    return {"battle": battle and _battle(battle), "expedition": expedition and _expedition(expedition)}


def _expedition(old: Json) -> Json:
    members = [
        _renamed(member, perks="promotions")
        | {"items": ["rope"] if member["name"] == old.get("rope") else []}
        | {"joined": _joined(member, len(old.get("deeds", [])))}
        for member in old["members"]
    ]
    fighting = old.get("fighting")
    return {key: old[key] for key in ("rules", "difficulty", "seed", "supplies")} | {
        "road": [[stop | {"type": "battle"} for stop in stops] for stops in old["road"]],
        "members": members,
        "scouted": [0] if old.get("scouted") else [],
        "history": [
            {"lane": deed["lane"], "battle": {key: deed[key] for key in ("outcome", "rounds", "kills")}}
            for deed in old.get("deeds", [])
        ],
        "visiting": None if fighting is None else {"lane": fighting},
        "ending": old.get("ending"),
    }


def _joined(member: Json, legs: int) -> int:
    """Every leg was a battle, and every member fought in each until they fell."""
    last: int = member["death"]["leg"] + 1 if member.get("death") else legs
    fought: int = member.get("battles", 0)
    return max(last - fought, 0)


def _battle(old: Json) -> Json:
    party = [name for name, unit in old["start"]["units"].items() if unit["side"] == "player"]
    events, places = _events(old["events"], party if old["board"]["objective"] == "scout" else [])
    spawns = [
        spawn | {"items": {} if spawn.get("rope") is None else {"rope": spawn["rope"]}}
        for spawn in old["board"]["spawns"]
    ]
    return {key: old[key] for key in ("rules", "difficulty", "hotseat", "seed", "rolled")} | {
        "board": old["board"] | {"spawns": spawns},
        "content": [],
        "units": [_unit(old["rules"], unit) for unit in old["start"]["units"].values()],
        "events": events,
        "orders": [places[index] for index in old["orders"]],
    }


def _unit(rules: str, old: Json) -> Json:
    side, role, profile = old["side"], old["role"], _renamed(old["profile"], perks="promotions")
    rat = role == "crawler" and profile["look"] == RAT_LOOK
    profile |= {key: _renamed(profile[key], name="title") for key in ("melee", "ranged") if profile.get(key)}
    profile |= {
        "type": "giant_rat" if rat else TYPES[f"{rules}_{side}"][role],
        "role": role,
        "abilities": [*_abilities(rules, side, role, profile), *_common_abilities(side, profile)],
        # A death is an event of its own, so those in its past stand.
        "downs": side == "player",
        "traits": ["backstab"] if profile.get("backstab") else [],
    }
    return old | {"profile": profile}


def _abilities(rules: str, side: str, role: str, profile: Json) -> list[str]:
    gun, caster, warrior = profile.get("ranged"), role == "caster", side == "player"
    weapons = {"shoot": gun, "melee": profile.get("melee")}
    if rules == "squad":
        watches, shoves = gun and gun.get("range") is None, role in ("fighter", "lancer", "brute")
        has = weapons | {
            "overwatch": watches,
            "heal": caster,
            "rally": caster,
            "shove": shoves,
            "hunker": True,
        }
    else:
        climbs = warrior or role != "crawler"
        has = {"spell": caster, "heal": caster, "levitate": caster and warrior} | weapons
        has |= {"shove": role == "brute", "jump": climbs, "climb": climbs}
        has |= {"rope": warrior, "collect": warrior, "escape": True}
    return [name for name, held in has.items() if held]


def _common_abilities(side: str, profile: Json) -> list[str]:
    breaking, opening = "potshot" if profile.get("ranged") else "smash", ["open"] if side == "player" else []
    return ["revive", "heave", breaking, "kick_ladder", "raise_ladder", *opening]


def _events(old_events: list[Json], scouts: list[str]) -> tuple[list[Json], list[int]]:
    """Return the new events, and where each old one, and the end, now falls among them."""
    events: list[Json] = []
    places = []
    rope: Json | None = None
    for old in old_events:
        places.append(len(events))
        event = old | {"type": TAGS[old["type"]]}
        if old["type"] == "RopeSet":
            if old["rope"]:
                # Version 2 counts who has used it, and says so at each crossing.
                rope = rope or old["rope"] | {"item": "rope", "users": []}
                continue
            rope, event = None, event | {"item": "rope", "tether": None}
        elif old["type"] == "Stepped" and old["gait"] == "rope" and rope:
            users = sorted({*rope["users"], old["unit"]})
            rope = {"goes_up": old["tile"] == rope["upper"]} | rope | {"users": users}
            events.append({"type": "tether", "side": rope["side"], "item": "rope", "tether": rope})
            events.append({"type": "acted", "unit": old["unit"], "action": "rope", "tile": old["origin"]})
            event["gait"] = "tether"
        elif old["type"] == "Rolled":
            event["purpose"] = PURPOSES[old["purpose"]]
        elif old["type"] == "Checked":
            purpose = old["check"]["purpose"]
            new = {
                "purpose": PURPOSES.get(purpose, "ability"),
                "ability": ABILITY_OF_PURPOSE.get(purpose, ""),
            }
            event["check"] = old["check"] | new
        events.append(event)
        scouts = [name for name in scouts if old["type"] != "Died" or name != old["unit"]]
        if old["type"] == "Progressed":
            # Anyone could bring word to the exit, so everyone carries the report.
            events += [{"type": "status", "unit": name, "status": "report", "on": True} for name in scouts]
    return events, [*places, len(events)]


def _renamed(old: Json, **names: str) -> Json:
    return {names.get(key, key): value for key, value in old.items()}

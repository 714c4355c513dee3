"""Carries a party over to the next map's ruleset, and to its pack as that is now."""

from contextlib import suppress
from dataclasses import replace as with_fields

from msgspec.structs import replace

from game.campaign.party.items import repacked
from game.campaign.party.members import promoted, rank, unit_of
from game.campaign.party.state import Member
from game.campaign.story.forces import cast_of
from game.campaign.story.maps import NextMap
from game.campaign.story.state import Campaign
from game.campaign.story.volunteers import apart_from
from game.content.library import Content, Pack
from game.content.load.errors import ContentError
from game.content.packs import content_of, rebuild
from game.rules.builds import all_promotions
from game.terms import RulesName


def ready_for(campaign: Campaign, ahead: NextMap) -> Campaign:
    """Return the campaign as it camps before a map."""
    assert ahead.board.pack is not None
    pack = _with_lost_definitions(ahead.board.pack, campaign)
    after = replace(campaign, pack=pack, folder=ahead.folder, rules=ahead.board.rules)
    members = tuple(_carried_over(member, campaign, after) for member in campaign.members)
    # As on any map, the party is never without its starting items.
    stash = (*after.stash, *(after.ruleset.content.starting_items if after.party else ()))
    return apart_from(repacked(replace(after, members=members, stash=stash)), cast_of(ahead.board))


def _carried_over(member: Member, before: Campaign, after: Campaign) -> Member:
    if member.death:
        return member
    moved = member
    if after.rules is not before.rules:
        moved = replace(member, promotions=member.other_promotions, other_promotions=member.promotions)
        # A promotion that both rulesets have needs no second choosing.
        for name in member.promotions:
            suits = name in all_promotions(after.ruleset, unit_of(after, moved)) - set(moved.promotions)
            moved = promoted(moved, name) if suits and rank(after, moved) > len(moved.promotions) else moved
    if not member.wounds:
        return moved
    was, now = unit_of(before, member).profile.health, unit_of(after, moved).profile.health
    return replace(moved, wounds=min(max(round(member.wounds * now / was), 1), now - 1))


def _with_lost_definitions(pack: Pack, campaign: Campaign) -> Pack:
    """Keep the campaign's own copy beneath a pack that no longer defines something which the party has."""
    content = dict(pack.content)
    for rules in RulesName:
        old, new = content_of(rules, campaign.pack), content_of(rules, pack)
        if _in_use(campaign, old) - _in_use(campaign, new):
            layers = [layer for layer in old.layers[1:] if layer not in new.layers]
            with suppress(ContentError):
                content[rules] = rebuild(rules, [*layers, *new.layers[1:]])
    return with_fields(pack, content=content)


def _in_use(campaign: Campaign, content: Content) -> set[str]:
    """Return the party's types, promotions, traits and items that some content defines."""
    names = {
        name
        for each in campaign.party
        for name in (each.type or "", *each.promotions, *each.other_promotions, *each.traits, *each.items)
    }
    return {name for name in (*names, *campaign.stash) if name in content.units or name in content.all_traits}

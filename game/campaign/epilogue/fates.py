"""How someone fell, in words."""

from game.campaign.party.state import Cause, Death, Member, Run
from game.level.names import unit_title
from game.text import sentences, tr, tr_noop, trn

# With an enemy to blame, and with none.
CAUSES = {
    Cause.ATTACK: (tr_noop("{name} was struck down by {enemy}."), tr_noop("{name} was lost to mischance.")),
    Cause.FALL: (tr_noop("{name} was sent over the edge by {enemy}."), tr_noop("{name} went over the edge.")),
    Cause.BLAST: (
        tr_noop("{name} was caught in a blast that {enemy} set off."),
        tr_noop("{name} was caught in a blast."),
    ),
    Cause.CRUSH: (
        tr_noop("{name} was crushed by what {enemy} sent rolling."),
        tr_noop("{name} was in the way of something heavy."),
    ),
    Cause.HAZARD: (
        tr_noop("{name} was undone by the treacherous work of {enemy}."),
        tr_noop("{name} trusted the wrong piece of ground."),
    ),
    Cause.AFFLICTION: (tr_noop("{name} was worn down by a hurt that would not ease."),) * 2,
    Cause.STRANDED: (tr_noop("{name} did not reach the way out in time."),) * 2,
}


def an_enemy(title: str, boss: bool = False) -> str:
    if boss:
        return tr("the {enemy}", enemy=unit_title(title))
    # English alone needs two messages. Another language may translate both alike.
    return tr(
        tr_noop("an {enemy}") if title[:1] in "AEIOU" else tr_noop("a {enemy}"), enemy=unit_title(title)
    )


def how_fell(name: str, death: Death) -> str:
    enemy = an_enemy(death.killer, death.boss) if death.killer else ""
    if death.cause is Cause.FALL and death.levels and enemy:
        return trn(
            "{name} was thrown down {count} level by {enemy}.",
            "{name} was thrown down {count} levels by {enemy}.",
            death.levels,
            name=name,
            enemy=enemy,
        )
    if death.cause is Cause.FALL and death.levels:
        return trn("{name} fell {count} level.", "{name} fell {count} levels.", death.levels, name=name)
    return tr(CAUSES[death.cause][not enemy], name=name, enemy=enemy)


def epitaph(run: Run, member: Member) -> str:
    """Return what a cairn says."""
    death = member.death
    assert death is not None
    return sentences(
        how_fell(member.name, death),
        tr("Nobody came in time.") if death.unaided else "",
        tr("It was at {place}, in round {round}.", place=run.title_of(death.leg), round=death.round),
    )

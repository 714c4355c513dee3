"""What Dungeon calls its sides and its phases, and its rules in brief."""

from game.rules.wording import ObjectiveTexts, SideTexts, TurnTexts, Wording
from game.terms import Side, Way
from game.text import tr_noop, trn

WORDING = Wording(
    sides={
        Side.PLAYER: SideTexts(
            name=tr_noop("Warriors"),
            turn=tr_noop("Warriors\N{RIGHT SINGLE QUOTATION MARK} phase"),
            to_play=tr_noop("Warriors to play"),
            hand_over=tr_noop("The board is hidden. Hand over to whoever leads the Warriors."),
            view=tr_noop("Warriors\N{RIGHT SINGLE QUOTATION MARK} view"),
            win=tr_noop("Warriors win"),
            fallen=tr_noop("Warriors fallen"),
            none_left=tr_noop("No Warriors are left."),
            defeat_all=tr_noop("Defeat all the Warriors"),
        ),
        Side.ENEMY: SideTexts(
            name=tr_noop("Monsters"),
            turn=tr_noop("Monsters\N{RIGHT SINGLE QUOTATION MARK} phase"),
            to_play=tr_noop("Monsters to play"),
            hand_over=tr_noop("The board is hidden. Hand over to whoever leads the Monsters."),
            view=tr_noop("Monsters\N{RIGHT SINGLE QUOTATION MARK} view"),
            win=tr_noop("Monsters win"),
            fallen=tr_noop("Monsters fallen"),
            none_left=tr_noop("No Monsters are left."),
            defeat_all=tr_noop("Defeat all the Monsters"),
        ),
    },
    turn=TurnTexts(
        yours=tr_noop("Your phase"),
        numbered=tr_noop("Phase {number}"),
        counted=lambda count: trn("{count} phase", "{count} phases", count),
        end_button=tr_noop("End phase"),
        end_question=tr_noop("End the phase?"),
        end_answer=tr_noop("End the phase"),
        all_have_acted=tr_noop("Everyone has acted. End the phase."),
        too_early=tr_noop("Do not end the phase yet. {task}"),
    ),
    objectives=ObjectiveTexts(
        scout=tr_noop("Scout {landmark}: end a phase at the flag"),
        clear_summit=tr_noop("Clear the enemy off the top of {landmark}, and end a phase there"),
    ),
    shows_dice=True,
    has_cover=False,
    names_levels=True,
    ways={
        Way.RAMP: tr_noop("1 level, and counts as the higher one"),
        Way.LEDGE: tr_noop("only a wall under these rules"),
        Way.LADDER: tr_noop("2 levels for 2 squares, taken straight"),
    },
    statuses={
        "revealed": tr_noop(
            "It has given itself away: the other side knows where it is, until its next turn."
        ),
        "rallied": tr_noop("It cannot be given another action in this phase."),
        "report": tr_noop("It wins by stopping in the exit. If it falls, a friend can take the report up."),
        "pinned": tr_noop(
            "An enemy is beside it on its level. It can strike and cast, but must escape to move or shoot."
        ),
        "prone": tr_noop(
            "It can do nothing until its side's next phase, pins nobody, and is easy to strike."
        ),
        "levitated": tr_noop("It cannot be floated again in this phase."),
    },
    primer=(
        (
            "move",
            tr_noop("Move, then attack"),
            tr_noop("Every step is 1 square. Move in as many orders as you like."),
        ),
        (
            "height",
            tr_noop("High ground"),
            tr_noop("+1 to hit a lower level, -1 a higher one. Stairs count as their top."),
        ),
        (
            "pinned",
            tr_noop("Pins"),
            tr_noop("Beside an enemy on your level, you cannot move or shoot until you escape."),
        ),
        (
            "jump",
            tr_noop("Jump"),
            tr_noop("Any drop, for 1 square. Die + Initiative must reach 7, or you land badly."),
        ),
        (
            "climb",
            tr_noop("Climb"),
            tr_noop("1 level up, for your whole move. Die + Initiative must reach 9, or you fall."),
        ),
        (
            "rope",
            tr_noop("The Rope"),
            tr_noop("1 level with no roll, for your whole move. It stays until all have crossed."),
        ),
        (
            "levitate",
            tr_noop("Levitate"),
            tr_noop("4 Power floats a Warrior up or down any wall, and leaves the attack."),
        ),
        (
            "ramp",
            tr_noop("Monsters"),
            tr_noop("They take the stairs if their room has any. Spiders and rats walk up walls."),
        ),
        (
            "revive",
            tr_noop("Downed"),
            tr_noop("A Warrior at 0 health dies in 3 phases, unless revived from beside or saved by a win."),
        ),
    ),
)

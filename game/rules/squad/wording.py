"""What Squad calls its sides and its turns, and its rules in brief."""

from game.rules.wording import ObjectiveTexts, SideTexts, TurnTexts, Wording
from game.terms import Side, Way
from game.text import tr_noop, trn

WORDING = Wording(
    sides={
        Side.PLAYER: SideTexts(
            name=tr_noop("Rangers"),
            turn=tr_noop("Rangers\N{RIGHT SINGLE QUOTATION MARK} turn"),
            to_play=tr_noop("Rangers to play"),
            hand_over=tr_noop("The board is hidden. Hand over to whoever leads the Rangers."),
            view=tr_noop("Rangers\N{RIGHT SINGLE QUOTATION MARK} view"),
            win=tr_noop("Rangers win"),
            fallen=tr_noop("Rangers fallen"),
            none_left=tr_noop("No Rangers are left."),
            defeat_all=tr_noop("Defeat all the Rangers"),
        ),
        # A map may field any faction, or several, and naming them would give away who is hidden.
        Side.ENEMY: SideTexts(
            name=tr_noop("Enemy"),
            turn=tr_noop("Enemy\N{RIGHT SINGLE QUOTATION MARK}s turn"),
            to_play=tr_noop("Enemy to play"),
            hand_over=tr_noop("The board is hidden. Hand over to whoever leads the enemy."),
            view=tr_noop("Enemy\N{RIGHT SINGLE QUOTATION MARK}s view"),
            win=tr_noop("The enemy wins"),
            fallen=tr_noop("Enemies fallen"),
            none_left=tr_noop("No enemies are left."),
            defeat_all=tr_noop("Defeat all the enemies"),
        ),
    },
    turn=TurnTexts(
        yours=tr_noop("Your turn"),
        numbered=tr_noop("Turn {number}"),
        counted=lambda count: trn("{count} turn", "{count} turns", count),
        end_button=tr_noop("End turn"),
        end_question=tr_noop("End the turn?"),
        end_answer=tr_noop("End the turn"),
        all_have_acted=tr_noop("Everyone has acted. End the turn."),
        too_early=tr_noop("Do not end the turn yet. {task}"),
    ),
    objectives=ObjectiveTexts(
        scout=tr_noop("Scout {landmark}: end a turn at the flag"),
        clear_summit=tr_noop("Clear the enemy off the top of {landmark}, and end a turn there"),
    ),
    shows_dice=False,
    has_cover=True,
    names_levels=False,
    ways={
        Way.RAMP: tr_noop("1 level, at no extra cost"),
        Way.LEDGE: tr_noop("1 level, taken straight: 3 points up, 1.5 down"),
        Way.LADDER: tr_noop("2 levels for 2 points. No overwatch from here"),
    },
    statuses={
        "revealed": tr_noop(
            "It has given itself away: the other side knows where it is, until its next turn."
        ),
        "rallied": tr_noop("It cannot be given another action in this turn."),
        "report": tr_noop("It wins by stopping in the exit. If it falls, a friend can take the report up."),
    },
    primer=(
        (
            "move",
            tr_noop("Two actions"),
            tr_noop("Move inside the blue line and you can still act. Amber ends the turn."),
        ),
        (
            "height",
            tr_noop("Height"),
            tr_noop("+10 to hit for each level above the target, up to 20. You see further, too."),
        ),
        (
            "ramp",
            tr_noop("Ramps and ledges"),
            tr_noop("Each joins ground 1 level apart. A ramp is free; a ledge is 3 points up, 1.5 down."),
        ),
        (
            "ladder",
            tr_noop("Ladders"),
            tr_noop("2 levels for 2 points. No cover on one, and no overwatch from its foot."),
        ),
        (
            "cover_half",
            tr_noop("Cover"),
            tr_noop("Stand beside a piece on your own level: half is -20, full -40."),
        ),
        (
            "melee",
            tr_noop("Melee"),
            tr_noop("Ignores cover, and reaches 1 level up or down. A spear reaches 2 tiles in line."),
        ),
        (
            "boulder",
            tr_noop("Falls and props"),
            tr_noop(
                "A fall costs 2 health a level. Click a prop to roll or break it. Keep off striped ground."
            ),
        ),
        (
            "revive",
            tr_noop("Downed"),
            tr_noop("A Ranger at 0 health dies in 3 turns, unless revived from beside or saved by a win."),
        ),
        (
            "flag",
            tr_noop("Landmarks"),
            tr_noop("End a turn on a landmark's top to see every enemy until your next turn ends."),
        ),
    ),
)

"""Every look, by the name of its sheet."""

from collections.abc import Callable, Mapping

from sprites.bake.figures.frames import Look
from sprites.bake.figures.looks import animals, monsters, raiders, rangers, warriors

LOOKS: Mapping[str, Callable[[], Look]] = {
    "squad_player_fighter": rangers.sabreur,
    "squad_player_lancer": rangers.pikeman,
    "squad_player_shooter": rangers.marksman,
    "squad_player_scout": rangers.pathfinder,
    "squad_player_caster": rangers.surgeon,
    "squad_player_brute": rangers.sapper,
    "squad_player_crawler": animals.hound,
    "squad_enemy_fighter": raiders.reaver,
    "squad_enemy_lancer": raiders.gorer,
    "squad_enemy_shooter": raiders.deadeye,
    "squad_enemy_scout": raiders.prowler,
    "squad_enemy_caster": raiders.ashmonger,
    "squad_enemy_brute": raiders.wrecker,
    "squad_enemy_crawler": animals.jackal,
    "dungeon_player_fighter": warriors.shieldbearer,
    "dungeon_player_lancer": warriors.spearmaiden,
    "dungeon_player_shooter": warriors.archer,
    "dungeon_player_scout": warriors.cutpurse,
    "dungeon_player_caster": warriors.hedge_mage,
    "dungeon_player_brute": warriors.berserker,
    "dungeon_player_crawler": animals.ferret,
    "dungeon_enemy_fighter": monsters.goblin,
    "dungeon_enemy_lancer": monsters.bone_guard,
    "dungeon_enemy_shooter": monsters.goblin_archer,
    "dungeon_enemy_scout": animals.giant_rat,
    "dungeon_enemy_caster": monsters.hexer,
    "dungeon_enemy_brute": monsters.ogre,
    "dungeon_enemy_crawler": animals.giant_spider,
    "dungeon_enemy_skulker": monsters.skulker,
}

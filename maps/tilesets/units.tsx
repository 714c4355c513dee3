<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="units" tilewidth="64" tileheight="156" tilecount="70" columns="5">
 <tileoffset x="0" y="12" />
 <grid orientation="isometric" width="64" height="32" />
 <tile id="0" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="fighter" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_fighter_0.png" width="64" height="76" />
 </tile>
 <tile id="1" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="fighter" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_fighter_1.png" width="64" height="96" />
 </tile>
 <tile id="2" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="fighter" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_fighter_2.png" width="64" height="116" />
 </tile>
 <tile id="3" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="fighter" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_fighter_3.png" width="64" height="136" />
 </tile>
 <tile id="4" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="fighter" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_fighter_4.png" width="64" height="156" />
 </tile>
 <tile id="5" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="fighter" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_fighter_0.png" width="64" height="76" />
 </tile>
 <tile id="6" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="fighter" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_fighter_1.png" width="64" height="96" />
 </tile>
 <tile id="7" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="fighter" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_fighter_2.png" width="64" height="116" />
 </tile>
 <tile id="8" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="fighter" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_fighter_3.png" width="64" height="136" />
 </tile>
 <tile id="9" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="fighter" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_fighter_4.png" width="64" height="156" />
 </tile>
 <tile id="10" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="lancer" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_lancer_0.png" width="64" height="76" />
 </tile>
 <tile id="11" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="lancer" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_lancer_1.png" width="64" height="96" />
 </tile>
 <tile id="12" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="lancer" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_lancer_2.png" width="64" height="116" />
 </tile>
 <tile id="13" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="lancer" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_lancer_3.png" width="64" height="136" />
 </tile>
 <tile id="14" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="lancer" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_lancer_4.png" width="64" height="156" />
 </tile>
 <tile id="15" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="lancer" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_lancer_0.png" width="64" height="76" />
 </tile>
 <tile id="16" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="lancer" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_lancer_1.png" width="64" height="96" />
 </tile>
 <tile id="17" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="lancer" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_lancer_2.png" width="64" height="116" />
 </tile>
 <tile id="18" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="lancer" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_lancer_3.png" width="64" height="136" />
 </tile>
 <tile id="19" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="lancer" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_lancer_4.png" width="64" height="156" />
 </tile>
 <tile id="20" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="shooter" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_shooter_0.png" width="64" height="76" />
 </tile>
 <tile id="21" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="shooter" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_shooter_1.png" width="64" height="96" />
 </tile>
 <tile id="22" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="shooter" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_shooter_2.png" width="64" height="116" />
 </tile>
 <tile id="23" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="shooter" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_shooter_3.png" width="64" height="136" />
 </tile>
 <tile id="24" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="shooter" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_shooter_4.png" width="64" height="156" />
 </tile>
 <tile id="25" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="shooter" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_shooter_0.png" width="64" height="76" />
 </tile>
 <tile id="26" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="shooter" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_shooter_1.png" width="64" height="96" />
 </tile>
 <tile id="27" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="shooter" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_shooter_2.png" width="64" height="116" />
 </tile>
 <tile id="28" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="shooter" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_shooter_3.png" width="64" height="136" />
 </tile>
 <tile id="29" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="shooter" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_shooter_4.png" width="64" height="156" />
 </tile>
 <tile id="30" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="scout" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_scout_0.png" width="64" height="76" />
 </tile>
 <tile id="31" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="scout" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_scout_1.png" width="64" height="96" />
 </tile>
 <tile id="32" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="scout" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_scout_2.png" width="64" height="116" />
 </tile>
 <tile id="33" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="scout" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_scout_3.png" width="64" height="136" />
 </tile>
 <tile id="34" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="scout" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_scout_4.png" width="64" height="156" />
 </tile>
 <tile id="35" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="scout" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_scout_0.png" width="64" height="76" />
 </tile>
 <tile id="36" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="scout" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_scout_1.png" width="64" height="96" />
 </tile>
 <tile id="37" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="scout" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_scout_2.png" width="64" height="116" />
 </tile>
 <tile id="38" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="scout" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_scout_3.png" width="64" height="136" />
 </tile>
 <tile id="39" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="scout" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_scout_4.png" width="64" height="156" />
 </tile>
 <tile id="40" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="caster" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_caster_0.png" width="64" height="76" />
 </tile>
 <tile id="41" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="caster" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_caster_1.png" width="64" height="96" />
 </tile>
 <tile id="42" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="caster" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_caster_2.png" width="64" height="116" />
 </tile>
 <tile id="43" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="caster" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_caster_3.png" width="64" height="136" />
 </tile>
 <tile id="44" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="caster" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_caster_4.png" width="64" height="156" />
 </tile>
 <tile id="45" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="caster" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_caster_0.png" width="64" height="76" />
 </tile>
 <tile id="46" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="caster" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_caster_1.png" width="64" height="96" />
 </tile>
 <tile id="47" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="caster" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_caster_2.png" width="64" height="116" />
 </tile>
 <tile id="48" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="caster" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_caster_3.png" width="64" height="136" />
 </tile>
 <tile id="49" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="caster" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_caster_4.png" width="64" height="156" />
 </tile>
 <tile id="50" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="brute" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_brute_0.png" width="64" height="76" />
 </tile>
 <tile id="51" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="brute" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_brute_1.png" width="64" height="96" />
 </tile>
 <tile id="52" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="brute" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_brute_2.png" width="64" height="116" />
 </tile>
 <tile id="53" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="brute" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_brute_3.png" width="64" height="136" />
 </tile>
 <tile id="54" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="brute" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_brute_4.png" width="64" height="156" />
 </tile>
 <tile id="55" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="brute" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_brute_0.png" width="64" height="76" />
 </tile>
 <tile id="56" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="brute" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_brute_1.png" width="64" height="96" />
 </tile>
 <tile id="57" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="brute" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_brute_2.png" width="64" height="116" />
 </tile>
 <tile id="58" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="brute" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_brute_3.png" width="64" height="136" />
 </tile>
 <tile id="59" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="brute" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_brute_4.png" width="64" height="156" />
 </tile>
 <tile id="60" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="crawler" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_crawler_0.png" width="64" height="76" />
 </tile>
 <tile id="61" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="crawler" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_crawler_1.png" width="64" height="96" />
 </tile>
 <tile id="62" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="crawler" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_crawler_2.png" width="64" height="116" />
 </tile>
 <tile id="63" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="crawler" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_crawler_3.png" width="64" height="136" />
 </tile>
 <tile id="64" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="crawler" />
   <property name="side" propertytype="Side" value="player" />
  </properties>
  <image source="units/player_crawler_4.png" width="64" height="156" />
 </tile>
 <tile id="65" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="crawler" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_crawler_0.png" width="64" height="76" />
 </tile>
 <tile id="66" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="crawler" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_crawler_1.png" width="64" height="96" />
 </tile>
 <tile id="67" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="crawler" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_crawler_2.png" width="64" height="116" />
 </tile>
 <tile id="68" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="crawler" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_crawler_3.png" width="64" height="136" />
 </tile>
 <tile id="69" type="unit">
  <properties>
   <property name="role" propertytype="Role" value="crawler" />
   <property name="side" propertytype="Side" value="enemy" />
  </properties>
  <image source="units/enemy_crawler_4.png" width="64" height="156" />
 </tile>
</tileset>

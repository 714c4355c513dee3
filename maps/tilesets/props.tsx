<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="64" tileheight="168" tilecount="65" columns="5">
 <tileoffset x="0" y="16" />
 <grid orientation="isometric" width="64" height="32" />
 <tile id="0" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="boulder" />
  </properties>
  <image source="props/boulder_0.png" width="64" height="88" />
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="boulder" />
  </properties>
  <image source="props/boulder_1.png" width="64" height="108" />
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="boulder" />
  </properties>
  <image source="props/boulder_2.png" width="64" height="128" />
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="boulder" />
  </properties>
  <image source="props/boulder_3.png" width="64" height="148" />
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="boulder" />
  </properties>
  <image source="props/boulder_4.png" width="64" height="168" />
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="keg" />
  </properties>
  <image source="props/keg_0.png" width="64" height="88" />
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="keg" />
  </properties>
  <image source="props/keg_1.png" width="64" height="108" />
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="keg" />
  </properties>
  <image source="props/keg_2.png" width="64" height="128" />
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="keg" />
  </properties>
  <image source="props/keg_3.png" width="64" height="148" />
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="keg" />
  </properties>
  <image source="props/keg_4.png" width="64" height="168" />
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="powder_store" />
  </properties>
  <image source="props/powder_store_0.png" width="64" height="88" />
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="powder_store" />
  </properties>
  <image source="props/powder_store_1.png" width="64" height="108" />
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="powder_store" />
  </properties>
  <image source="props/powder_store_2.png" width="64" height="128" />
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="powder_store" />
  </properties>
  <image source="props/powder_store_3.png" width="64" height="148" />
 </tile>
 <tile id="14" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="powder_store" />
  </properties>
  <image source="props/powder_store_4.png" width="64" height="168" />
 </tile>
 <tile id="15" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="war_totem" />
  </properties>
  <image source="props/war_totem_0.png" width="64" height="88" />
 </tile>
 <tile id="16" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="war_totem" />
  </properties>
  <image source="props/war_totem_1.png" width="64" height="108" />
 </tile>
 <tile id="17" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="war_totem" />
  </properties>
  <image source="props/war_totem_2.png" width="64" height="128" />
 </tile>
 <tile id="18" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="war_totem" />
  </properties>
  <image source="props/war_totem_3.png" width="64" height="148" />
 </tile>
 <tile id="19" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="war_totem" />
  </properties>
  <image source="props/war_totem_4.png" width="64" height="168" />
 </tile>
 <tile id="20" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="hot_pool" />
  </properties>
  <image source="props/hot_pool_0.png" width="64" height="88" />
 </tile>
 <tile id="21" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="hot_pool" />
  </properties>
  <image source="props/hot_pool_1.png" width="64" height="108" />
 </tile>
 <tile id="22" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="hot_pool" />
  </properties>
  <image source="props/hot_pool_2.png" width="64" height="128" />
 </tile>
 <tile id="23" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="hot_pool" />
  </properties>
  <image source="props/hot_pool_3.png" width="64" height="148" />
 </tile>
 <tile id="24" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="hot_pool" />
  </properties>
  <image source="props/hot_pool_4.png" width="64" height="168" />
 </tile>
 <tile id="25" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="fallen_ladder" />
  </properties>
  <image source="props/fallen_ladder_0.png" width="64" height="88" />
 </tile>
 <tile id="26" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="fallen_ladder" />
  </properties>
  <image source="props/fallen_ladder_1.png" width="64" height="108" />
 </tile>
 <tile id="27" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="fallen_ladder" />
  </properties>
  <image source="props/fallen_ladder_2.png" width="64" height="128" />
 </tile>
 <tile id="28" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="fallen_ladder" />
  </properties>
  <image source="props/fallen_ladder_3.png" width="64" height="148" />
 </tile>
 <tile id="29" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="fallen_ladder" />
  </properties>
  <image source="props/fallen_ladder_4.png" width="64" height="168" />
 </tile>
 <tile id="30" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="gabion" />
  </properties>
  <image source="props/gabion_0.png" width="64" height="88" />
 </tile>
 <tile id="31" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="gabion" />
  </properties>
  <image source="props/gabion_1.png" width="64" height="108" />
 </tile>
 <tile id="32" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="gabion" />
  </properties>
  <image source="props/gabion_2.png" width="64" height="128" />
 </tile>
 <tile id="33" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="gabion" />
  </properties>
  <image source="props/gabion_3.png" width="64" height="148" />
 </tile>
 <tile id="34" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="gabion" />
  </properties>
  <image source="props/gabion_4.png" width="64" height="168" />
 </tile>
 <tile id="35" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="door" />
  </properties>
  <image source="props/door_0.png" width="64" height="88" />
 </tile>
 <tile id="36" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="door" />
  </properties>
  <image source="props/door_1.png" width="64" height="108" />
 </tile>
 <tile id="37" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="door" />
  </properties>
  <image source="props/door_2.png" width="64" height="128" />
 </tile>
 <tile id="38" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="door" />
  </properties>
  <image source="props/door_3.png" width="64" height="148" />
 </tile>
 <tile id="39" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="door" />
  </properties>
  <image source="props/door_4.png" width="64" height="168" />
 </tile>
 <tile id="40" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="chest" />
  </properties>
  <image source="props/chest_0.png" width="64" height="88" />
 </tile>
 <tile id="41" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="chest" />
  </properties>
  <image source="props/chest_1.png" width="64" height="108" />
 </tile>
 <tile id="42" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="chest" />
  </properties>
  <image source="props/chest_2.png" width="64" height="128" />
 </tile>
 <tile id="43" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="chest" />
  </properties>
  <image source="props/chest_3.png" width="64" height="148" />
 </tile>
 <tile id="44" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="chest" />
  </properties>
  <image source="props/chest_4.png" width="64" height="168" />
 </tile>
 <tile id="45" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="great_chest" />
  </properties>
  <image source="props/great_chest_0.png" width="64" height="88" />
 </tile>
 <tile id="46" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="great_chest" />
  </properties>
  <image source="props/great_chest_1.png" width="64" height="108" />
 </tile>
 <tile id="47" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="great_chest" />
  </properties>
  <image source="props/great_chest_2.png" width="64" height="128" />
 </tile>
 <tile id="48" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="great_chest" />
  </properties>
  <image source="props/great_chest_3.png" width="64" height="148" />
 </tile>
 <tile id="49" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="great_chest" />
  </properties>
  <image source="props/great_chest_4.png" width="64" height="168" />
 </tile>
 <tile id="50" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="web" />
  </properties>
  <image source="props/web_0.png" width="64" height="88" />
 </tile>
 <tile id="51" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="web" />
  </properties>
  <image source="props/web_1.png" width="64" height="108" />
 </tile>
 <tile id="52" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="web" />
  </properties>
  <image source="props/web_2.png" width="64" height="128" />
 </tile>
 <tile id="53" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="web" />
  </properties>
  <image source="props/web_3.png" width="64" height="148" />
 </tile>
 <tile id="54" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="web" />
  </properties>
  <image source="props/web_4.png" width="64" height="168" />
 </tile>
 <tile id="55" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="cracked_floor" />
  </properties>
  <image source="props/cracked_floor_0.png" width="64" height="88" />
 </tile>
 <tile id="56" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="cracked_floor" />
  </properties>
  <image source="props/cracked_floor_1.png" width="64" height="108" />
 </tile>
 <tile id="57" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="cracked_floor" />
  </properties>
  <image source="props/cracked_floor_2.png" width="64" height="128" />
 </tile>
 <tile id="58" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="cracked_floor" />
  </properties>
  <image source="props/cracked_floor_3.png" width="64" height="148" />
 </tile>
 <tile id="59" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="cracked_floor" />
  </properties>
  <image source="props/cracked_floor_4.png" width="64" height="168" />
 </tile>
 <tile id="60" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="rubble" />
  </properties>
  <image source="props/rubble_0.png" width="64" height="88" />
 </tile>
 <tile id="61" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="rubble" />
  </properties>
  <image source="props/rubble_1.png" width="64" height="108" />
 </tile>
 <tile id="62" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="rubble" />
  </properties>
  <image source="props/rubble_2.png" width="64" height="128" />
 </tile>
 <tile id="63" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="rubble" />
  </properties>
  <image source="props/rubble_3.png" width="64" height="148" />
 </tile>
 <tile id="64" type="prop">
  <properties>
   <property name="prop_type" propertytype="PropType" value="rubble" />
  </properties>
  <image source="props/rubble_4.png" width="64" height="168" />
 </tile>
</tileset>

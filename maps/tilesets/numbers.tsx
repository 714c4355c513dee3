<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="numbers" tilewidth="64" tileheight="32" tilecount="5" columns="5">
 <tileoffset x="0" y="0" />
 <grid orientation="isometric" width="64" height="32" />
 <image source="numbers.png" width="320" height="32" />
 <tile id="0">
  <properties>
   <property name="ground" propertytype="Ground" value="biome" />
   <property name="height" type="int" value="0" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="ground" propertytype="Ground" value="biome" />
   <property name="height" type="int" value="1" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="ground" propertytype="Ground" value="biome" />
   <property name="height" type="int" value="2" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="ground" propertytype="Ground" value="biome" />
   <property name="height" type="int" value="3" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="ground" propertytype="Ground" value="biome" />
   <property name="height" type="int" value="4" />
  </properties>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="marks" tilewidth="64" tileheight="112" tilecount="10" columns="5">
 <tileoffset x="0" y="0" />
 <grid orientation="isometric" width="64" height="32" />
 <image source="marks.png" width="320" height="224" />
 <tile id="0">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="blocked" type="bool" value="false" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="blocked" type="bool" value="false" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="blocked" type="bool" value="false" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="blocked" type="bool" value="false" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="blocked" type="bool" value="false" />
   <property name="piece" propertytype="Piece" value="biome" />
  </properties>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="unit" color="#f5f0e6">
  <property name="side" type="string" propertytype="Side" default="player" />
  <property name="role" type="string" propertytype="Role" default="fighter" />
  <property name="unit_type" type="string" propertytype="UnitType" default="none" />
  <property name="target" type="bool" default="false" />
  <property name="ai" type="string" propertytype="Ai" default="none" />
  <property name="route" type="object" default="0" />
 </objecttype>
 <objecttype name="landmark" color="#f2b13c">
  <property name="kind" type="string" propertytype="Kind" default="none" />
 </objecttype>
 <objecttype name="room" color="#b48ef0" />
 <objecttype name="goal" color="#58d68d" />
 <objecttype name="exit" color="#4fc3f7" />
 <objecttype name="deploy" color="#5c8dff" />
 <objecttype name="prop" color="#ecd077">
  <property name="prop_type" type="string" propertytype="PropType" default="none" />
  <property name="target" type="bool" default="false" />
 </objecttype>
 <objecttype name="trigger" color="#f06292">
  <property name="when" type="string" propertytype="When" default="none" />
  <property name="round" type="string" default="" />
  <property name="after" type="string" default="" />
  <property name="say" type="string" default="" />
  <property name="show" type="string" default="" />
  <property name="hide" type="string" default="" />
  <property name="unit" type="object" default="0" />
  <property name="side" type="string" propertytype="TriggerSide" default="none" />
  <property name="end" type="string" propertytype="TriggerSide" default="none" />
  <property name="objective" type="string" propertytype="TriggerObjective" default="none" />
  <property name="next" type="file" default="" />
 </objecttype>
 <objecttype name="patrol" color="#ff8a50" />
</objecttypes>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The panels of the screen. Open Game Content: see OGL.txt. -->
<rulebook>
  <tab id="combat" title="Combat" page="Attacks" order="10"/>
  <tab id="saves" title="Saves" order="20"/>
  <tab id="mind" title="Mind" order="30"/>

  <tab id="magic" title="Magic" page="Casting and Turning" order="40"/>
  <tab id="spells" title="Spells" tab="magic" order="10" lists="spell"/>
  <tab id="spell-tables" title="Spell Tables" tab="magic" order="20"/>

  <tab id="classes" title="Classes" page="Levels" order="50"/>
  <tab id="characters" title="Characters" tab="classes" order="10"/>
  <tab id="equipment" title="Equipment" tab="classes" order="20"/>

  <tab id="explore" title="Explore" page="Dungeon" order="60"/>
  <tab id="dungeon-monsters" title="Dungeon Monsters" tab="explore" order="10"/>
  <tab id="wilderness" title="Wilderness" tab="explore" order="20"/>

  <tab id="treasure" title="Treasure" page="Hoards" order="70"/>
  <tab id="magic-arms" title="Magic Arms" tab="treasure" order="10"/>
  <tab id="magic-items" title="Magic Items" tab="treasure" order="20"/>

  <tab id="monsters" title="Monsters" order="80" lists="monster"/>
</rulebook>

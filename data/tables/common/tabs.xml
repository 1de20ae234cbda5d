<?xml version="1.0" encoding="UTF-8"?>
<!-- The panels of the screen. Open Game Content: see OGL.txt. -->
<rulebook>
  <tab id="combat" title="Combat" order="10"/>
  <tab id="saves" title="Saves" order="20"/>
  <tab id="mind" title="Mind" order="30"/>
  <tab id="magic" title="Magic" order="40"/>
  <tab id="classes" title="Classes" order="50"/>
  <tab id="explore" title="Explore" order="60"/>
  <tab id="treasure" title="Treasure" order="70"/>
  <tab id="monsters" title="Monsters" order="80" lists="monster"/>
  <tab id="spells" title="Spells" order="90" lists="spell"/>
</rulebook>

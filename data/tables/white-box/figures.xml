<?xml version="1.0" encoding="UTF-8"?>
<!-- Figures of White Box. Open Game Content: see OGL.txt. -->
<rulebook>
  <!-- Combat -->
  <figure id="monster-hit-die" value="6" title="Sides of a monster’s hit die"/>
  <figure id="monster-damage" value="1d6" title="Damage of a monster that states none"/>
  <figure id="two-hands-damage" value="0" title="Extra damage for gripping a weapon in both hands"/>
  <figure id="bind-wounds" value="1d6" title="Hit points restored by binding wounds"/>
  <figure id="turning-dice" value="3d6" title="Dice for turning undead"/>
  <figure id="breath-uses" value="3" title="Times a day that a monster can use its breath"/>
  <figure id="breath-chance" value="50%" title="Chance each round that a monster uses its breath"/>

  <!-- Exploring -->
  <figure id="wandering-turns" value="6" title="Turns between wandering monster checks"/>
  <figure id="wandering-chance" value="1-in-6" title="Chance of a wandering monster"/>
  <figure id="open-doors" value="2-in-6" title="Chance to force a door"/>
  <figure id="listen" value="1-in-6" title="Chance to hear a noise"/>
  <figure id="secret-doors" value="2-in-6" title="Chance to find a secret door"/>
  <figure id="search-turns" value="1" title="Turns to search ten feet square"/>
  <figure id="trap-chance" value="2-in-6" title="Chance to spring a trap"/>
  <figure id="fall-damage" value="1d6" title="Damage per ten feet fallen"/>
</rulebook>

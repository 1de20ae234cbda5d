<?xml version="1.0" encoding="UTF-8"?>
<!-- Figures of Complete. Open Game Content: see OGL.txt. -->
<rulebook>
  <!-- Combat -->

  <figure id="death-at" value="-1" title="Hit points at which a character dies"/>
  <figure id="monster-hit-die" value="8" title="Sides of a monster’s hit die"/>
  <figure id="two-hands-damage" value="1" title="Extra damage for gripping a weapon in both hands"/>
  <figure id="strength-penalty-for-all" value="1" title="1 if a Strength penalty applies to every class"/>
  <figure id="breath-uses" value="3" title="Times a day that a monster can use its breath"/>
  <figure id="breath-chance" value="60%" title="Chance each round that a monster uses its breath"/>
  <figure id="challenge-xp-step" value="300"
          title="Experience added by each challenge level past the end of the table"/>

  <!-- Turning undead -->

  <figure id="turning-dice" value="2d10" title="Dice for turning undead"/>
  <figure id="turning-count" value="2d6" title="Undead that one success turns or destroys"/>
  <figure id="turning-by-challenge" value="1" title="1 if undead are turned by challenge level, not hit dice"/>

  <!-- Sequences -->

  <figure id="monster-dexterity" value="3d6"
          title="Dice for a monster’s Dexterity, when that orders the turns"/>
  <figure id="segments-per-round" value="10" title="Segments in a round"/>
  <figure id="segment-die" value="1d10" title="Die for the segment of a first action"/>
  <figure id="segment-base" value="6" title="Segments between a character’s actions, before modifiers"/>
  <figure id="segment-monster" value="10" title="Segments between a monster’s actions"/>
  <figure id="segment-fast" value="7" title="Segments between a fast monster’s actions"/>
  <figure id="segment-fast-move" value="18" title="Move from which a monster is fast"/>
  <figure id="segment-slow-move" value="3" title="Move up to which anyone is slow"/>
  <figure id="segment-slow" value="13" title="Segments between a slow monster’s actions"/>

  <!-- Characters -->

  <figure id="multiclass-most-hit-dice" value="9"
          title="Most hit dice that a character of several classes can have"/>
  <figure id="dual-class-slows" value="1"
          title="1 if awards are divided by the old class’s level, until the second reaches it"/>

  <!-- Exploring -->

  <figure id="wandering-turns" value="1" title="Turns between wandering monster checks"/>
  <figure id="wandering-chance" value="1-in-6" title="Chance of a wandering monster"/>
  <figure id="open-doors" value="2-in-6" title="Chance to force a door, with average Strength"/>
  <figure id="trade-outs-first" value="1"
          title="1 if every trade-out is checked before any gold is taken away"/>

  <!-- Borrowed from White Box, for want of a figure -->

  <figure id="monster-damage" value="1d6" title="Damage of a monster that states none"/>
  <figure id="bind-wounds" value="1d6" title="Hit points restored by binding wounds"/>
  <figure id="listen" value="1-in-6" title="Chance to hear a noise"/>
  <figure id="secret-doors" value="2-in-6" title="Chance to find a secret door"/>
  <figure id="search-turns" value="1" title="Turns to search ten feet square"/>
  <figure id="trap-chance" value="2-in-6" title="Chance to spring a trap"/>
  <figure id="fall-damage" value="1d6" title="Damage per ten feet fallen"/>
</rulebook>

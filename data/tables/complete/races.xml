<?xml version="1.0" encoding="UTF-8"?>
<!-- The five races, and characters of several classes. Open Game Content: see OGL.txt. -->
<rulebook>
  <race id="human" title="Human" aliases="man">
    <trait id="dual-class" amount="16" against="fighter magic-user cleric thief"/>
    <p>May follow any class, to any level, and leave it for a second.</p>
  </race>

  <race id="dwarf" title="Dwarf" aliases="dwarves, dwarven">
    <allows class="fighter" level="6"/>
    <allows class="fighter" level="7" attribute="str" least="17" alone="yes"/>
    <allows class="fighter" level="8" attribute="str" least="18" alone="yes"/>
    <allows class="thief"/>
    <combines classes="fighter thief"/>
    <trait id="save-bonus" bonus="4" against="wands spells staves"/>
    <trait id="skill-bonus" table="racial-skills"/>
    <trait id="note">Darkvision, 60 ft.</trait>
    <p>A fighter, or a fighter/thief.</p>
  </race>

  <race id="elf" title="Elf" aliases="elves, elven">
    <allows class="thief"/>
    <allows class="fighter" level="4"/>
    <allows class="fighter" level="5" attribute="str" least="17"/>
    <allows class="fighter" level="6" attribute="str" least="18"/>
    <allows class="magic-user" level="8"/>
    <allows class="magic-user" level="9" attribute="int" least="18"/>
    <allows class="necromancer" level="8"/>
    <combines classes="fighter magic-user"/>
    <combines classes="fighter magic-user thief"/>
    <trait id="finds-doors" amount="4"/>
    <trait id="no-staff" when="staves"/>
    <trait id="immune" against="undead-paralysis"/>
    <trait id="skill-bonus" table="racial-skills"/>
    <trait id="note">Darkvision, 60 ft.</trait>
    <trait id="note">Notices a secret door in passing, 1-in-6</trait>
    <trait id="note">Casts no spell above level 5</trait>
    <p>A thief, a fighter/magic-user, or all three.</p>
  </race>

  <race id="half-elf" title="Half-elf">
    <allows class="thief"/>
    <allows class="fighter" level="6"/>
    <allows class="fighter" level="7" attribute="str" least="17"/>
    <allows class="fighter" level="8" attribute="str" least="18"/>
    <allows class="magic-user" level="6"/>
    <allows class="magic-user" level="7" attribute="int" least="17"/>
    <allows class="magic-user" level="8" attribute="int" least="18"/>
    <allows class="cleric" level="4"/>
    <combines classes="fighter magic-user"/>
    <combines classes="fighter magic-user cleric"/>
    <trait id="finds-doors" amount="4"/>
    <trait id="note">Darkvision, 60 ft.</trait>
    <p>A thief, a fighter/magic-user, or a fighter/magic-user/cleric.</p>
  </race>

  <race id="halfling" title="Halfling">
    <allows class="fighter" level="4"/>
    <allows class="thief"/>
    <trait id="save-bonus" bonus="4" against="wands spells staves"/>
    <trait id="missile-bonus" bonus="1"/>
    <trait id="skill-bonus" table="racial-skills"/>
    <p>A fighter or a thief.</p>
  </race>

  <table id="races" title="Races" aliases="level limits, demihumans, darkvision" tab="characters" order="25">
    <column title="Race"/>
    <column title="Classes"/>
    <column title="Highest level"/>
    <column title="Gifts"/>
    <row><cell>Human</cell><cell>Any one</cell><cell>No limit</cell><cell>May change class</cell></row>
    <row>
      <cell>Dwarf</cell>
      <cell>Fighter, or fighter/thief</cell>
      <cell>Fighter 6; with no other class, 7 at Str 17 and 8 at 18</cell>
      <cell>+4 on saves against magic</cell>
    </row>
    <row>
      <cell>Elf</cell>
      <cell>Thief, fighter/magic-user, or all three</cell>
      <cell>Fighter 4, or 5 at Str 17 and 6 at 18. Magic-user 8, or 9 at Int 18; spells to level 5</cell>
      <cell>Secret doors 4-in-6, or 1-in-6 in passing. Immune to ghouls’ paralysis</cell>
    </row>
    <row>
      <cell>Half-elf</cell>
      <cell>Thief, or fighter/magic-user, with or without cleric</cell>
      <cell>Fighter 6 and magic-user 6, or 7 and 8 at 17 and 18 in the prime. Cleric 4</cell>
      <cell>Secret doors 4-in-6</cell>
    </row>
    <row>
      <cell>Halfling</cell>
      <cell>Fighter or thief</cell>
      <cell>Fighter 4</cell>
      <cell>+4 on saves against magic. +1 with missiles</cell>
    </row>
    <p>Dwarves, elves and half-elves see 60 feet in the dark.</p>
  </table>

  <card id="multi-class" title="Several Classes at Once" aliases="multiclass, multi-classing" tab="characters"
        order="31">
    <p>Experience is split evenly among the classes, with no bonus. Once all of them have gained a level, roll
      each one’s hit die and take the average, to {multiclass-most-hit-dice} dice at most.</p>
    <p>Use the best saving throw of any one class.</p>
  </card>

  <card id="dual-class" title="Changing Class" aliases="dual-class, dual-classing, second class"
        tab="characters" order="32">
    <p>A human fighter, magic-user, cleric or thief may take up another of those classes, with 16 or more in
      its prime attribute. A magic-user cannot become a cleric, nor a cleric a magic-user.</p>
    <p>The old class stops advancing, and its powers are only a fallback. The two have
      {multiclass-most-hit-dice} full hit dice at most. As the book suggests, awards are divided by the old
      level until the new class reaches it.</p>
    <p ruling="yes">Each level of the second class, the first included, adds its hit die.</p>
    <p>A Lawful fighter with Charisma 17 may take a paladin’s vows at any time, at a level that you set, and
      should gain no experience by it.</p>
  </card>

  <card id="new-character" title="Making a Character" aliases="character creation, chargen, starting gold"
        tab="characters" order="20">
    <p>Roll {attribute-dice} for each of the six attributes. Choose a race, a class and an alignment.</p>
    <p>Roll the class’s hit dice for hit points, and {starting-gold} for gold to buy equipment.</p>
  </card>
</rulebook>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Races, attributes and experience. Open Game Content: see OGL.txt. -->
<rulebook>
  <race id="human" title="Human" aliases="man">
    <p>May follow any class, to any level.</p>
  </race>

  <race id="dwarf" title="Dwarf" aliases="dwarves, dwarven">
    <allows class="fighter" level="6"/>
    <allows class="thief" level="6"/>
    <trait id="short-legs"/>
    <trait id="keen-ears" amount="2"/>
    <trait id="weak-doors" amount="1"/>
    <trait id="half-damage" against="giant"/>
    <trait id="save-bonus" bonus="4" against="wands spells staves"/>
    <trait id="note">Notices odd stonework: 4-in-6 searching, 2-in-6 in passing</trait>
  </race>

  <race id="elf" title="Elf" aliases="elves, elven">
    <allows class="fighter" level="4"/>
    <allows class="magic-user" level="8"/>
    <allows class="elf" level="8"/>
    <allows class="necromancer" level="8"/>
    <combines classes="fighter magic-user"/>
    <trait id="switches-class"/>
    <trait id="keen-ears" amount="2"/>
    <trait id="finds-doors" amount="4"/>
    <trait id="no-staff" when="staves"/>
    <trait id="to-hit" bonus="1" against="goblin orc intelligent-undead lycanthrope"/>
    <trait id="immune" against="undead-paralysis"/>
    <trait id="note">Notices a secret door in passing, 2-in-6</trait>
  </race>

  <race id="halfling" title="Halfling">
    <allows class="fighter" level="4"/>
    <allows class="thief" level="6"/>
    <trait id="short-legs"/>
    <trait id="keen-ears" amount="2"/>
    <trait id="weak-doors" amount="1"/>
    <trait id="half-damage" against="giant"/>
    <trait id="save-bonus" bonus="4" against="wands spells staves"/>
    <trait id="missile-bonus" bonus="2"/>
    <trait id="note">Hides, 5-in-6</trait>
  </race>

  <table id="races" title="Races" tab="characters" order="25" aliases="level limits, demihumans">
    <column title="Race"/>
    <column title="Highest level"/>
    <column title="Gifts"/>
    <row>
      <cell>Human</cell><cell>Any class, no limit</cell><cell/>
    </row>
    <row>
      <cell>Dwarf</cell>
      <cell>Fighter 6, thief 6</cell>
      <cell>+4 on saves against magic. Half damage from giants. Notices stonework 4-in-6, or 2-in-6 in passing.</cell>
    </row>
    <row>
      <cell>Elf</cell>
      <cell>Fighter 4, magic-user 8, Elf class 8</cell>
      <cell>+1 against goblins, orcs, lycanthropes and intelligent undead. Immune to paralysis by undead.</cell>
    </row>
    <row>
      <cell>Halfling</cell>
      <cell>Fighter 4, thief 6</cell>
      <cell>+4 on saves against magic. Half damage from giants. +2 with missiles. Hides 5-in-6.</cell>
    </row>
    <p ruling="yes">
      An elf attacks as the class chosen for the adventure. The elf’s +1, which the book allows on
      either roll, goes to the attack. Ogres and trolls count as giants.
    </p>
    <p ruling="yes">
      An elf’s two classes share one pool of hit points. At a new level in either, roll all of that
      class’s hit dice and keep the higher total.
    </p>
  </table>

  <card id="new-character" title="Making a Character" tab="characters" order="20"
        aliases="character creation, chargen, starting gold">
    <p>
      Roll {attribute-dice} for each of the six attributes, in order. Choose a race, a class and an
      alignment.
    </p>
    <p>Roll the class’s hit dice for hit points, and {starting-gold} for gold to buy equipment.</p>
  </card>

  <table id="attribute-bonus" title="Attribute Bonus" key="Score" tab="characters" order="50"
         when="attributes=book"
         aliases="ability scores, stats, modifiers, strength, dexterity, constitution">
    <trait id="scores"/>
    <column title="Rating"/>
    <column id="bonus" title="Bonus" type="bonus"/>
    <row on="3-6"><cell>Low</cell><cell>-1</cell></row>
    <row on="7-14"><cell>Average</cell><cell>+0</cell></row>
    <row on="15-18"><cell>High</cell><cell>+1</cell></row>
    <p>
      Strength adds to a fighter’s melee attacks and damage, Dexterity to missiles and armor class,
      and Constitution to each hit die. Each point of Intelligence over 10 gives a language.
    </p>
  </table>

  <table id="attribute-uses" title="What the Attribute Bonus Applies To" from="attribute-bonus"
         key="Score" when="attributes=book" hidden="yes">
    <trait id="scores"/>
    <column id="str-to-hit" title="Melee attack" type="bonus" formula="bonus"/>
    <column id="str-damage" title="Melee damage" type="bonus" formula="bonus"/>
    <column id="dex-missile" title="Missile attack" type="bonus" formula="bonus"/>
    <column id="dex-armor" title="Armor" type="bonus" formula="bonus"/>
    <column id="con-hp" title="Hit points per die" type="bonus" formula="bonus"/>
  </table>

  <table id="languages" title="Extra Languages" key="Intelligence" when="attributes=book"
         hidden="yes">
    <trait id="scores"/>
    <column id="int-languages" title="Languages" type="number"/>
    <row on="3-10">0</row>
    <row on="11">1</row>
    <row on="12">2</row>
    <row on="13">3</row>
    <row on="14">4</row>
    <row on="15">5</row>
    <row on="16">6</row>
    <row on="17">7</row>
    <row on="18">8</row>
  </table>

  <table id="charisma" title="Charisma" key="Score" tab="characters" order="54"
         aliases="followers, henchmen">
    <trait id="scores"/>
    <column id="cha-hirelings" title="Hirelings" type="number"/>
    <column id="cha-loyalty" title="Loyalty" type="bonus"/>
    <row on="3-4"><cell>1</cell><cell>-2</cell></row>
    <row on="5-6"><cell>2</cell><cell>-2</cell></row>
    <row on="7-8"><cell>3</cell><cell>-1</cell></row>
    <row on="9-12"><cell>4</cell><cell>+0</cell></row>
    <row on="13-15"><cell>5</cell><cell>+1</cell></row>
    <row on="16-17"><cell>6</cell><cell>+2</cell></row>
    <row on="18"><cell>7</cell><cell>+2</cell></row>
  </table>

  <table id="experience-bonus" title="Experience Bonus" key="Score" tab="classes" order="42"
         aliases="xp bonus, prime requisite">
    <trait id="scores"/>
    <column id="prime-xp" title="Prime %" type="bonus"/>
    <column id="wis-xp" title="Wis XP %" type="bonus"/>
    <column id="cha-xp" title="Cha XP %" type="bonus"/>
    <row on="3-14"><cell>+0</cell><cell>+0</cell><cell>+0</cell></row>
    <row on="15-18"><cell>+5</cell><cell>+5</cell><cell>+5</cell></row>
    <p>The three add up, to {xp-bonus-most}% at most. A cleric counts Wisdom twice.</p>
  </table>

  <card id="experience" title="Experience" tab="classes" order="40" aliases="xp, award">
    <p>
      Add up the defeated monsters’ values and {xp-per-gp} for each gold piece won. Share that out,
      then add each character’s bonus. The dead earn none.
    </p>
    <p ruling="yes">A hireling earns {hireling-share}% of a share.</p>
    <p ruling="yes" when="attributes=book">
      A new level adds the dice that it brings, and any change in the bonus to them. A new die gives
      1 hit point at least.
    </p>
  </card>
</rulebook>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The classes that go with every game. Open Game Content: see OGL.txt. -->
<rulebook>
  <class id="commoner" title="Commoner" short="Com" hit-die="6"
         weapons="club dagger spear hand-axe battle-axe" armor="leather-armor"
         kit="club leather-armor backpack torch trail-rations waterskin" order="200"
         when="commoner" aliases="peasant, villager, zero level">
    <uses table="commoner-levels"/>
    <trait id="kismet"/>
    <trait id="no-xp-bonus"/>
    <trait id="one-weapon"/>
    <trait id="graduates" against="fighter magic-user cleric" level="2"/>
    <p>
      Ordinary folk, swept into adventure. One weapon, leather at most, no shield, and no level past
      3.
    </p>
  </class>

  <table id="commoner-levels" title="Commoner" key="Level" tab="classes" order="20" when="commoner"
         aliases="kismet, peasant, villager">
    <column id="xp" title="XP" type="number"/>
    <column id="hit-dice" title="HD" type="hit-dice"/>
    <column id="attack" title="Hit" type="bonus"/>
    <column id="save" title="Save" type="number"/>
    <row on="1"><cell>0</cell><cell>1</cell><cell>+0</cell><cell>15</cell></row>
    <row on="2"><cell>1000</cell><cell>1</cell><cell>+0</cell><cell>15</cell></row>
    <row on="3"><cell>2000</cell><cell>2</cell><cell>+0</cell><cell>14</cell></row>
    <p>
      One weapon: axe, club, spear or dagger. Leather at most, no shield, and no experience bonus.
    </p>
    <p>Kismet: once in an evening of play, use one minor ability of another class.</p>
    <p>
      At level 2 or 3, may become a level 1 fighter, magic-user or cleric with no experience. The
      old hit points stay unless the new roll is higher, and a caster gains a staff or holy symbol.
    </p>
    <p ruling="yes">Commoners attack at +0 under every table, and keep a single save.</p>
  </table>

  <class id="hireling" title="Hireling" short="Hir" hit-die="6" kit="club torch" order="210"
         aliases="henchman, retainer, torchbearer, porter">
    <uses table="hireling-levels"/>
    <trait id="hired"/>
    <p>A torchbearer, porter or guard who serves for pay.</p>
    <p ruling="yes">
      A hireling with no other class has one hit die, attacks at +0 and saves as a monster of one
      hit die.
    </p>
  </class>

  <table id="hireling-levels" title="Hireling" key="Level" hidden="yes">
    <column id="xp" title="XP" type="number"/>
    <column id="hit-dice" title="HD" type="hit-dice"/>
    <column id="attack" title="Hit" type="bonus"/>
    <column id="save" title="Save" type="number"/>
    <row on="1"><cell>0</cell><cell>1</cell><cell>+0</cell><cell>18</cell></row>
  </table>

  <card id="necromancy" title="Necromancers" tab="classes" order="23" when="necromancer"
        aliases="servitors, command undead">
    <p>
      A magic-user with Constitution 13 or more, neither Lawful nor Good; human, or rarely an elf.
    </p>
    <p>
      Casts magic-user spells from a cleric’s slots, so none at level 1. Turns undead as a cleric of
      half the level, rounded down, and a D always commands them.
    </p>
    <p>
      Keeps servitor zombies, who fight for the party. Their hit dice, halves included, total at
      most the necromancer’s level.
    </p>
    <p ruling="yes">Necromancers attack and save as magic-users.</p>
  </card>
</rulebook>

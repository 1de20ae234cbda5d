<?xml version="1.0" encoding="UTF-8"?>
<!-- Challenge levels and experience. Open Game Content: see OGL.txt. -->
<rulebook>
  <table id="challenge-xp" title="Experience by Challenge Level" key="CL" aliases="xp, monster experience"
         tab="treasure" order="90">
    <column id="xp" title="XP" type="number"/>
    <row on="-1" label="A">5</row>
    <row on="0" label="B">10</row>
    <row on="1">15</row>
    <row on="2">30</row>
    <row on="3">60</row>
    <row on="4">120</row>
    <row on="5">240</row>
    <row on="6">400</row>
    <row on="7">600</row>
    <row on="8">800</row>
    <row on="9">1100</row>
    <row on="10">1400</row>
    <row on="11">1700</row>
    <row on="12">2000</row>
    <row on="13">2300</row>
    <row on="14">2600</row>
    <row on="15">2900</row>
    <p>Each level past 15 adds {challenge-xp-step}.</p>
  </table>

  <table id="challenge-modifiers" title="A Monster’s Challenge Level" aliases="cl calculator" tab="treasure"
         order="91">
    <column title="Ability"/>
    <column id="levels" title="Levels" type="bonus"/>
    <row id="many-attacks"><cell>4 or more attacks, each for at least a d6 or a save</cell><cell>1</cell></row>
    <row id="armored"><cell>AC 0 [19] or better</cell><cell>1</cell></row>
    <row id="automatic-damage"><cell>Automatic damage after a hit</cell><cell>1</cell></row>
    <row id="breath"><cell>Breath of up to 25 damage</cell><cell>1</cell></row>
    <row id="great-breath"><cell>Breath of 26 damage or more</cell><cell>2</cell></row>
    <row id="disease"><cell>Disease</cell><cell>1</cell></row>
    <row id="drain"><cell>Drains levels, with no save</cell><cell>3</cell></row>
    <row id="resistible-drain"><cell>Drains levels, with a save</cell><cell>2</cell></row>
    <row id="flies"><cell>Flies or breathes water</cell><cell>1</cell></row>
    <row id="genius"><cell>More than human intelligence</cell><cell>1</cell></row>
    <row id="weapon-immunity"><cell>Immune to blunt or piercing weapons</cell><cell>1</cell></row>
    <row id="energy-immunity"><cell>Immune to a kind of energy</cell><cell>1</cell></row>
    <row id="needs-magic"><cell>Harmed only by magic weapons</cell><cell>1</cell></row>
    <row id="resistance"><cell>Magic resistance up to 50%</cell><cell>1</cell></row>
    <row id="great-resistance"><cell>Magic resistance over 50%</cell><cell>2</cell></row>
    <row id="massive-attack"><cell>An attack for 20 damage or more</cell><cell>1</cell></row>
    <row id="paralysis"><cell>Paralyzes, swallows or immobilizes</cell><cell>1</cell></row>
    <row id="deadly"><cell>Petrifies, or kills by poison or magic</cell><cell>2</cell></row>
    <row id="regenerates"><cell>Regenerates</cell><cell>1</cell></row>
    <row id="undead"><cell>Undead</cell><cell>0</cell></row>
    <row id="power"><cell>A power like a spell of level 3 or more</cell><cell>2</cell></row>
    <row id="lesser-spells"><cell>Several spells, up to level 2</cell><cell>1</cell></row>
    <row id="spells"><cell>Several spells of level 3 or more</cell><cell>2</cell></row>
    <row id="greater-spells"><cell>Several spells of level 5 or more</cell><cell>3</cell></row>
    <row id="mild-poison"><cell>Poison that does not kill</cell><cell>1</cell></row>
    <row id="other"><cell>Anything else</cell><cell>1</cell></row>
    <p>Start from its hit dice, and add the levels for each ability.</p>
  </table>
</rulebook>

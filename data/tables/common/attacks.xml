<?xml version="1.0" encoding="UTF-8"?>
<!-- The house attack tables. Open Game Content: see OGL.txt. -->
<rulebook>
  <table id="matrix-revised-fighter" title="Fighter Attacks" from="attack-revised" key="Level"
         merge="yes" tab="combat" order="10" when="attack=revised"
         aliases="to hit, attack matrix, thac0, fighting man">
    <column acs="9 to -2" formula="19 - ac - fighter" least="1"/>
  </table>

  <table id="matrix-revised-cleric" title="Cleric and Thief Attacks" from="attack-revised"
         key="Level" merge="yes" tab="combat" order="11" when="attack=revised"
         aliases="to hit, attack matrix, thac0">
    <column acs="9 to -2" formula="19 - ac - cleric" least="1"/>
  </table>

  <table id="matrix-revised-magic-user" title="Magic-User Attacks" from="attack-revised"
         key="Level" merge="yes" tab="combat" order="12" when="attack=revised"
         aliases="to hit, attack matrix, thac0, mage, wizard">
    <column acs="9 to -2" formula="19 - ac - magic-user" least="1"/>
  </table>

  <table id="attack-revised" title="Attack Bonus" key="Level" tab="combat" order="60"
         when="attack=revised" aliases="revised attack table, to hit, base attack bonus, bab">
    <column id="fighter" title="Fighter" type="bonus"/>
    <column id="cleric" title="Cleric" type="bonus"/>
    <column id="magic-user" title="Magic-User" type="bonus"/>
    <row on="0"><cell>+0</cell><cell/><cell/></row>
    <row on="1"><cell>+1</cell><cell>+0</cell><cell>+0</cell></row>
    <row on="2"><cell>+2</cell><cell>+0</cell><cell>+0</cell></row>
    <row on="3"><cell>+2</cell><cell>+1</cell><cell>+0</cell></row>
    <row on="4"><cell>+3</cell><cell>+1</cell><cell>+0</cell></row>
    <row on="5"><cell>+3</cell><cell>+2</cell><cell>+1</cell></row>
    <row on="6"><cell>+4</cell><cell>+2</cell><cell>+1</cell></row>
    <row on="7"><cell>+5</cell><cell>+3</cell><cell>+2</cell></row>
    <row on="8"><cell>+5</cell><cell>+3</cell><cell>+2</cell></row>
    <row on="9"><cell>+6</cell><cell>+4</cell><cell>+3</cell></row>
    <row on="10"><cell>+6</cell><cell>+5</cell><cell>+3</cell></row>
    <p>Thieves use the cleric’s column.</p>
    <p ruling="yes">
      Commoners are +0, and necromancers attack as magic-users. A class that is missing here uses
      the book’s figure. So does a level past 10, but never one worse than at 10.
    </p>
  </table>

  <table id="hacz" title="HACZ" from="attack-hacz" key="Level" tab="combat" order="10"
         when="attack=hacz" aliases="thac0, thaco, hit armor class zero, to hit">
    <column id="cleric" title="Cleric" type="number" formula="19 - cleric"/>
    <column id="fighter" title="Fighter" type="number" formula="19 - fighter"/>
    <column id="magic-user" title="Magic-User" type="number" formula="19 - magic-user"/>
    <p>
      HACZ is the roll that hits armor class zero. HACZ minus the roll is the best descending armor
      class hit.
    </p>
    <p ruling="yes">
      Commoners are +0, and necromancers attack as magic-users. A class that is missing here uses
      the book’s figure. So does a level past 10, but never one worse than at 10.
    </p>
  </table>

  <table id="attack-hacz" title="HACZ as a Bonus" key="Level" tab="combat" order="60"
         when="attack=hacz">
    <column id="fighter" title="Fighter" type="bonus"/>
    <column id="cleric" title="Cleric" type="bonus"/>
    <column id="magic-user" title="Magic-User" type="bonus"/>
    <row on="1"><cell>+0</cell><cell>+0</cell><cell>+0</cell></row>
    <row on="2"><cell>+0</cell><cell>+0</cell><cell>+0</cell></row>
    <row on="3"><cell>+1</cell><cell>+1</cell><cell>+0</cell></row>
    <row on="4"><cell>+2</cell><cell>+1</cell><cell>+1</cell></row>
    <row on="5"><cell>+2</cell><cell>+2</cell><cell>+1</cell></row>
    <row on="6"><cell>+3</cell><cell>+2</cell><cell>+2</cell></row>
    <row on="7"><cell>+4</cell><cell>+3</cell><cell>+2</cell></row>
    <row on="8"><cell>+5</cell><cell>+3</cell><cell>+3</cell></row>
    <row on="9"><cell>+6</cell><cell>+4</cell><cell>+3</cell></row>
    <row on="10"><cell>+7</cell><cell>+5</cell><cell>+4</cell></row>
  </table>
</rulebook>

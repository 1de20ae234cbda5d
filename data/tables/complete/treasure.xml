<?xml version="1.0" encoding="UTF-8"?>
<!-- Hoards, trade-outs and gems. Open Game Content: see OGL.txt. -->
<rulebook>
  <table id="treasure-value" title="Treasure Hoard" die="1d3" aliases="loot, treasure value" tab="treasure"
         order="10">
    <column id="times" title="XP times" type="number"/>
    <column id="cp" title="Copper %" type="number" hidden="yes"/>
    <column id="sp" title="Silver %" type="number" hidden="yes"/>
    <column id="gp" title="Gold %" type="number" hidden="yes"/>
    <row on="1"><cell>2</cell><cell>0</cell><cell>0</cell><cell>100</cell></row>
    <row on="2"><cell>3</cell><cell>0</cell><cell>0</cell><cell>100</cell></row>
    <row on="3"><cell>4</cell><cell>0</cell><cell>0</cell><cell>100</cell></row>
    <p>A hoard is worth the monsters’ total experience times this number, in gold. For a dragon’s, always
      multiply by 4. Then check for trade-outs.</p>
  </table>

  <table id="trade-outs" title="Trade-Outs" tab="treasure" order="11">
    <column id="gold" title="Gold" type="number"/>
    <column id="chance" title="Chance" type="dice"/>
    <column id="gives" title="Gives"/>
    <row id="major"><cell>5000</cell><cell>10%</cell><cell table="major-trade-out">Major find</cell></row>
    <row id="medium"><cell>1000</cell><cell>10%</cell><cell table="medium-trade-out">Medium find</cell></row>
    <row id="minor"><cell>100</cell><cell>10%</cell><cell table="minor-trade-out">Minor find</cell></row>
    <p>Check once for each such sum in the hoard, at all three sizes, before taking any gold away. If the
      trade-outs come to more than the hoard, keep all the gold and all the finds.</p>
  </table>

  <table id="minor-trade-out" title="Minor Trade-Out" die="1d20" tab="treasure" order="20">
    <trait id="signposts"/>
    <row on="1-19"><cell table="minor-gems">Gem or jewelry</cell></row>
    <row on="20"><cell table="minor-magic">Magic item</cell></row>
  </table>

  <table id="minor-gems" title="Minor Gems and Jewelry" die="1d4" tab="treasure" order="30">
    <column id="value" title="Value (gp)" type="dice"/>
    <row on="1">1d6</row>
    <row on="2">1d100+25</row>
    <row on="3">1d100+75</row>
    <row on="4">1d100 × 10</row>
  </table>

  <table id="minor-magic" title="Minor Magic Items" die="1d4" tab="treasure" order="40">
    <trait id="signposts"/>
    <row on="1"><cell table="potions">A potion</cell></row>
    <row on="2"><cell table="scrolls" die="1d6">Scroll (1d6)</cell></row>
    <row on="3"><cell table="magic-arms" die="1d6">Weapon or armor (1d6)</cell></row>
    <row on="4"><cell table="miscellaneous-magic" die="1d20">Other item (1d20)</cell></row>
  </table>

  <table id="medium-trade-out" title="Medium Trade-Out" die="1d20" tab="treasure" order="21">
    <trait id="signposts"/>
    <row on="1-19"><cell table="medium-gems">Gem or jewelry</cell></row>
    <row on="20"><cell table="medium-magic">Magic item</cell></row>
  </table>

  <table id="medium-gems" title="Medium Gems and Jewelry" die="1d4" tab="treasure" order="31">
    <column id="value" title="Value (gp)" type="dice"/>
    <row on="1">1d100</row>
    <row on="2">1d6 × 200</row>
    <row on="3">1d6 × 300</row>
    <row on="4">1d100 × 100</row>
  </table>

  <table id="medium-magic" title="Medium Magic Items" die="1d4" tab="treasure" order="41">
    <trait id="signposts"/>
    <row on="1"><cell table="potions" count="3">Three potions</cell></row>
    <row on="2"><cell table="scrolls" die="1d6+6">Scroll (1d6+6)</cell></row>
    <row on="3"><cell table="magic-arms" die="1d6+6">Weapon or armor (1d6+6)</cell></row>
    <row on="4"><cell table="miscellaneous-magic" die="1d20+20">Other item (1d20+20)</cell></row>
  </table>

  <table id="major-trade-out" title="Major Trade-Out" die="1d20" tab="treasure" order="22">
    <trait id="signposts"/>
    <row on="1-19"><cell table="major-gems">Gem or jewelry</cell></row>
    <row on="20"><cell table="major-magic">Magic item</cell></row>
  </table>

  <table id="major-gems" title="Major Gems and Jewelry" die="1d4" tab="treasure" order="32">
    <column id="value" title="Value (gp)" type="dice"/>
    <row on="1">1d100 × 10</row>
    <row on="2">1d100 × 80</row>
    <row on="3">1d100 × 120</row>
    <row on="4">1d100 × 200</row>
  </table>

  <table id="major-magic" title="Major Magic Items" die="1d4" tab="treasure" order="42">
    <trait id="signposts"/>
    <row on="1"><cell table="potions" count="6">Six potions</cell></row>
    <row on="2"><cell table="scrolls" die="1d6+12">Scroll (1d6+12)</cell></row>
    <row on="3"><cell table="magic-arms" die="1d6+12">Weapon or armor (1d6+12)</cell></row>
    <row on="4"><cell table="miscellaneous-magic" die="1d20+40">Other item (1d20+40)</cell></row>
  </table>
</rulebook>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Building a hoard. Open Game Content: see OGL.txt. -->
<rulebook>
  <table id="treasure-value" title="Treasure Value" die="1d6" tab="treasure" order="10"
         aliases="hoard, loot, coins">
    <column id="times" title="XP ×" type="number"/>
    <column id="cp" title="cp %" type="number"/>
    <column id="sp" title="sp %" type="number"/>
    <column id="gp" title="gp %" type="number"/>
    <row on="1"><cell>1</cell><cell>50</cell><cell>30</cell><cell>20</cell></row>
    <row on="2-3"><cell>2</cell><cell>20</cell><cell>50</cell><cell>30</cell></row>
    <row on="4-5"><cell>3</cell><cell>10</cell><cell>40</cell><cell>50</cell></row>
    <row on="6"><cell>4</cell><cell/><cell>25</cell><cell>75</cell></row>
    <p>
      Multiply the monsters’ experience to get the hoard’s worth in gold. What is not traded out is
      coin, split like this.
    </p>
  </table>

  <table id="trade-outs" title="Trade-Outs" tab="treasure" order="12" aliases="hoard, loot">
    <column id="gold" title="For each gp" type="number"/>
    <column id="chance" title="Chance" type="dice"/>
    <column id="gives" title="Trade for"/>
    <row><cell>5000</cell><cell>10%</cell><cell table="major-trade-out">Major</cell></row>
    <row><cell>1000</cell><cell>10%</cell><cell table="medium-trade-out">Medium</cell></row>
    <row><cell>100</cell><cell>10%</cell><cell table="minor-trade-out">Minor</cell></row>
    <p>
      From the largest down, each such sum in the hoard may be traded for a gem or a magic item.
    </p>
  </table>

  <table id="major-trade-out" title="Major Trade-Out" die="1d20" tab="treasure" order="16">
    <trait id="signposts"/>
    <column title="Gives"/>
    <row on="1-19"><cell table="major-gems">A gem</cell></row>
    <row on="20"><cell table="major-magic">Magic</cell></row>
  </table>

  <table id="major-gems" title="Major Gems" die="1d6" tab="treasure" order="22"
         aliases="jewelry, jewels">
    <column id="value" title="Worth in gp" type="dice"/>
    <row on="1">1d100 × 10</row>
    <row on="2-3">1d100 × 10 × 8</row>
    <row on="4-5">1d100 × 10 × 12</row>
    <row on="6">1d100 × 10 × 20</row>
  </table>

  <table id="major-magic" title="Major Magic" die="1d6" tab="treasure" order="25"
         aliases="magic items">
    <trait id="signposts"/>
    <column title="Find"/>
    <row on="1"><cell table="potions" count="6">6 potions</cell></row>
    <row on="2-3"><cell table="scrolls" die="1d8+12">Scrolls, on 1d8+12</cell></row>
    <row on="4-5"><cell table="magic-arms" die="1d8+12">Weapons and armor, on 1d8+12</cell></row>
    <row on="6"><cell table="magic-items" die="1d20+40">Other items, on 1d20+40</cell></row>
  </table>

  <table id="medium-trade-out" title="Medium Trade-Out" die="1d20" tab="treasure" order="15">
    <trait id="signposts"/>
    <column title="Gives"/>
    <row on="1-19"><cell table="medium-gems">A gem</cell></row>
    <row on="20"><cell table="medium-magic">Magic</cell></row>
  </table>

  <table id="medium-gems" title="Medium Gems" die="1d6" tab="treasure" order="21"
         aliases="jewelry, jewels">
    <column id="value" title="Worth in gp" type="dice"/>
    <row on="1">1d100</row>
    <row on="2-3">1d100 × 10 + 250</row>
    <row on="4-5">1d100 × 10 + 750</row>
    <row on="6">1d100 × 100</row>
  </table>

  <table id="medium-magic" title="Medium Magic" die="1d6" tab="treasure" order="24"
         aliases="magic items">
    <trait id="signposts"/>
    <column title="Find"/>
    <row on="1"><cell table="potions" count="3">3 potions</cell></row>
    <row on="2-3"><cell table="scrolls" die="1d8+6">Scrolls, on 1d8+6</cell></row>
    <row on="4-5"><cell table="magic-arms" die="1d8+6">Weapons and armor, on 1d8+6</cell></row>
    <row on="6"><cell table="magic-items" die="1d20+20">Other items, on 1d20+20</cell></row>
  </table>

  <table id="minor-trade-out" title="Minor Trade-Out" die="1d20" tab="treasure" order="14">
    <trait id="signposts"/>
    <column title="Gives"/>
    <row on="1-19"><cell table="minor-gems">A gem</cell></row>
    <row on="20"><cell table="minor-magic">Magic</cell></row>
  </table>

  <table id="minor-gems" title="Minor Gems" die="1d6" tab="treasure" order="20"
         aliases="jewelry, jewels">
    <column id="value" title="Worth in gp" type="dice"/>
    <row on="1">1d6</row>
    <row on="2-3">1d100 + 25</row>
    <row on="4-5">1d100 + 75</row>
    <row on="6">1d100 × 10</row>
  </table>

  <table id="minor-magic" title="Minor Magic" die="1d6" tab="treasure" order="23"
         aliases="magic items">
    <trait id="signposts"/>
    <column title="Find"/>
    <row on="1"><cell table="potions">A potion</cell></row>
    <row on="2-3"><cell table="scrolls" die="1d6">Scrolls, on 1d6</cell></row>
    <row on="4-5"><cell table="magic-arms" die="1d6">Weapons and armor, on 1d6</cell></row>
    <row on="6"><cell table="magic-items" die="1d20">Other items, on 1d20</cell></row>
  </table>
</rulebook>

<?xml version="1.0" encoding="UTF-8"?>
<!-- What each attribute score gives. Open Game Content: see OGL.txt. -->
<rulebook>
  <table id="strength" title="Strength" key="Score" when="attributes=book"
         aliases="attribute bonus, open doors" tab="characters" order="50">
    <trait id="scores"/>
    <column id="str-to-hit" title="To hit" type="bonus"/>
    <column id="str-damage" title="Damage" type="bonus"/>
    <column id="str-doors" title="Doors in 6" type="number"/>
    <column id="str-carry" title="Carry (lb.)" type="bonus"/>
    <row on="3-4"><cell>-2</cell><cell>-1</cell><cell>1</cell><cell>-10</cell></row>
    <row on="5-6"><cell>-1</cell><cell>0</cell><cell>1</cell><cell>-5</cell></row>
    <row on="7-8"><cell>0</cell><cell>0</cell><cell>2</cell><cell>0</cell></row>
    <row on="9-12"><cell>0</cell><cell>0</cell><cell>2</cell><cell>5</cell></row>
    <row on="13-15"><cell>1</cell><cell>0</cell><cell>2</cell><cell>10</cell></row>
    <row on="16"><cell>1</cell><cell>1</cell><cell>3</cell><cell>15</cell></row>
    <row on="17"><cell>2</cell><cell>2</cell><cell>4</cell><cell>30</cell></row>
    <row on="18"><cell>2</cell><cell>3</cell><cell>5</cell><cell>50</cell></row>
    <p>Only fighters get the bonuses to hit and damage. The penalties apply to everyone.</p>
  </table>

  <table id="dexterity" title="Dexterity" key="Score" when="attributes=book" tab="characters" order="51">
    <trait id="scores"/>
    <column id="dex-missile" title="Missiles" type="bonus"/>
    <column id="dex-armor" title="Armor" type="bonus"/>
    <row on="3-8"><cell>-1</cell><cell>-1</cell></row>
    <row on="9-12"><cell>0</cell><cell>0</cell></row>
    <row on="13-18"><cell>1</cell><cell>1</cell></row>
  </table>

  <table id="constitution" title="Constitution" key="Score" when="attributes=book" tab="characters" order="52">
    <trait id="scores"/>
    <column id="con-hp" title="HP per die" type="bonus"/>
    <column id="con-raise" title="Survives raising %" type="number"/>
    <row on="3-8"><cell>-1</cell><cell>50</cell></row>
    <row on="9-12"><cell>0</cell><cell>75</cell></row>
    <row on="13-18"><cell>1</cell><cell>100</cell></row>
  </table>

  <table id="intelligence" title="Intelligence" key="Score" when="attributes=book" aliases="learn spells"
         tab="characters" order="53">
    <trait id="scores"/>
    <column id="int-languages" title="Languages" type="number"/>
    <column id="int-spell-level" title="Top spell level" type="number"/>
    <column id="int-learn" title="Learns spell %" type="number"/>
    <column id="int-spells" title="Spells a level"/>
    <row on="3-7"><cell>0</cell><cell>4</cell><cell>30</cell><cell>2 to 4</cell></row>
    <row on="8"><cell>1</cell><cell>5</cell><cell>40</cell><cell>3 to 5</cell></row>
    <row on="9"><cell>1</cell><cell>5</cell><cell>45</cell><cell>3 to 5</cell></row>
    <row on="10"><cell>2</cell><cell>5</cell><cell>50</cell><cell>4 to 6</cell></row>
    <row on="11"><cell>2</cell><cell>6</cell><cell>50</cell><cell>4 to 6</cell></row>
    <row on="12"><cell>3</cell><cell>6</cell><cell>55</cell><cell>4 to 6</cell></row>
    <row on="13"><cell>3</cell><cell>7</cell><cell>65</cell><cell>5 to 8</cell></row>
    <row on="14"><cell>4</cell><cell>7</cell><cell>65</cell><cell>5 to 8</cell></row>
    <row on="15"><cell>4</cell><cell>8</cell><cell>75</cell><cell>6 to 10</cell></row>
    <row on="16"><cell>5</cell><cell>8</cell><cell>75</cell><cell>6 to 10</cell></row>
    <row on="17"><cell>5</cell><cell>9</cell><cell>85</cell><cell>7 to all</cell></row>
    <row on="18"><cell>6</cell><cell>9</cell><cell>95</cell><cell>8 to all</cell></row>
    <p>A magic-user rolls to learn each spell, but always knows the fewest listed for a spell level, and never
      more than the most.</p>
  </table>

  <table id="charisma" title="Charisma" key="Score" tab="characters" order="54">
    <trait id="scores"/>
    <column id="cha-hirelings" title="Most hirelings" type="number"/>
    <row on="3-4">1</row>
    <row on="5-6">2</row>
    <row on="7-8">3</row>
    <row on="9-12">4</row>
    <row on="13-15">5</row>
    <row on="16-17">6</row>
    <row on="18">7</row>
  </table>

  <table id="prime-attribute" title="Prime Attribute" key="Score" aliases="experience bonus, xp bonus"
         tab="characters" order="42">
    <trait id="scores"/>
    <column id="prime-xp" title="Extra XP %" type="bonus"/>
    <row on="3-12">0</row>
    <row on="13-18">5</row>
    <p>A class with several prime attributes needs the score in all of them.</p>
  </table>

  <!-- What the advanced attribute tables leave to the book -->

  <table id="advanced-strength" title="Strength" from="strength" key="Score" merge="yes"
         when="attributes=advanced" tab="characters" order="52">
    <trait id="scores"/>
    <column id="str-doors" formula="str-doors"/>
    <column id="str-carry" formula="str-carry"/>
  </table>

  <table id="advanced-constitution" title="Constitution" from="constitution" key="Score" merge="yes"
         when="attributes=advanced" tab="characters" order="53">
    <trait id="scores"/>
    <column id="con-raise" formula="con-raise"/>
  </table>

  <table id="advanced-intelligence" title="Intelligence" from="intelligence" key="Score" merge="yes"
         when="attributes=advanced" tab="characters" order="53">
    <trait id="scores"/>
    <column id="int-spell-level" formula="int-spell-level"/>
    <column id="int-learn" formula="int-learn"/>
    <column id="int-spells" formula="int-spells"/>
    <p>A magic-user rolls to learn each spell, but always knows the fewest listed for a spell level, and never
      more than the most.</p>
  </table>
</rulebook>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Magic weapons and armor. Open Game Content: see OGL.txt. -->
<rulebook>
  <table id="magic-arms" title="Magic Weapons and Armor" die="1d20" tab="magic-arms" order="40"
         aliases="magic sword">
    <column title="Item"/>
    <row on="1">
      <cell table="cursed-arms">Cursed armor or shield</cell>
    </row>
    <row on="2">
      <cell table="magic-missile-weapons">+1 missile weapons</cell>
    </row>
    <row on="3">
      <cell>+1 shield</cell>
    </row>
    <row on="4-6">
      <cell table="magic-melee-weapons">+1 melee weapon</cell>
    </row>
    <row on="7-8">
      <cell>+1 armor</cell>
    </row>
    <row on="9">
      <cell table="cursed-arms">Cursed weapon</cell>
    </row>
    <row on="10">
      <cell table="magic-missile-weapons">+2 missile weapons</cell>
    </row>
    <row on="11">
      <cell>+2 shield</cell>
    </row>
    <row on="12">
      <cell table="magic-melee-weapons">+2 melee weapon</cell>
    </row>
    <row on="13">
      <cell>+2 armor</cell>
    </row>
    <row on="14">
      <cell table="magic-melee-weapons">+1 melee weapon with minor ability<and table="minor-abilities"/></cell>
    </row>
    <row on="15">
      <cell table="magic-missile-weapons">+3 missile weapons</cell>
    </row>
    <row on="16">
      <cell table="magic-melee-weapons">+3 melee weapon</cell>
    </row>
    <row on="17">
      <cell>+3 shield</cell>
    </row>
    <row on="18">
      <cell>+3 armor</cell>
    </row>
    <row on="19">
      <cell table="unusual-weapons">Unusual weapon</cell>
    </row>
    <row on="20">
      <cell table="unusual-armor">Unusual armor</cell>
    </row>
    <p>Unusual weapons and armor are optional: roll again to do without.</p>
  </table>

  <table id="magic-melee-weapons" title="Magic Melee Weapons" die="1d12" tab="magic-arms" order="41">
    <column title="Weapon"/>
    <row on="1">Battle axe</row>
    <row on="2">Hand axe</row>
    <row on="3">Dagger</row>
    <row on="4">Lance</row>
    <row on="5">Heavy mace</row>
    <row on="6">Light mace</row>
    <row on="7">Spear</row>
    <row on="8">Staff</row>
    <row on="9">Long sword</row>
    <row on="10">Short sword</row>
    <row on="11">Two-handed sword</row>
    <row on="12">Warhammer</row>
  </table>

  <table id="magic-missile-weapons" title="Magic Arrows and Darts" die="1d20" tab="magic-arms"
         order="42" aliases="missile weapons">
    <column title="Weapon"/>
    <row on="1-8">2d6 arrows</row>
    <row on="9-10">1d10 stones</row>
    <row on="11">Spear</row>
    <row on="12-15">2d4 darts</row>
    <row on="16-20">2d6 crossbow bolts</row>
  </table>

  <table id="minor-abilities" title="Minor Weapon Abilities" die="1d6" tab="magic-arms" order="43">
    <column title="The weapon"/>
    <row on="1-4">Does 1 more damage</row>
    <row on="5">Lights 15 ft. around</row>
    <row on="6">Lights 30 ft. around</row>
  </table>

  <table id="unusual-weapons" title="Unusual Weapons" die="1d10" tab="magic-arms" order="44">
    <column title="Weapon"/>
    <column id="effect" title="Effect"/>
    <row on="1">
      <cell>+1 destroyer of undead</cell>
      <cell>A mace, sling, staff or warhammer. Undead that it hits are destroyed; those of 4 HD or more may save</cell>
    </row>
    <row on="2">
      <cell>+1 returning weapon</cell><cell>A hand axe, spear or warhammer that flies back when thrown</cell>
    </row>
    <row on="3">
      <cell>+1 quick weapon</cell><cell>One extra attack a day</cell>
    </row>
    <row on="4">
      <cell>+1, +2 against one foe</cell><cell>Such as dragons, giants, orcs, lycanthropes or undead</cell>
    </row>
    <row on="5">
      <cell>+1, +4 against one foe</cell><cell>The referee picks the kind</cell>
    </row>
    <row on="6">
      <cell>+2, +3 against one foe</cell><cell>The referee picks the kind</cell>
    </row>
    <row on="7">
      <cell>Flaming weapon</cell><cell>1d6 more from fire; its bonus to hit is 1d4-1</cell>
    </row>
    <row on="8">
      <cell>Freezing weapon</cell><cell>1d6 more from cold; its bonus to hit is 1d4-1</cell>
    </row>
    <row on="9">
      <cell>Dancing weapon</cell><cell>After 3 rounds it fights alone, with a bonus of 1d3</cell>
    </row>
    <row on="10">
      <cell>Intelligent weapon</cell>
      <cell>Its bonus to hit is 1d3, and its bearer hears its thoughts. 25% speak aloud, and 10% cast a spell a day</cell>
    </row>
  </table>

  <table id="unusual-armor" title="Unusual Armor" die="1d4" tab="magic-arms" order="45">
    <column title="Armor"/>
    <column id="effect" title="Effect"/>
    <row on="1">
      <cell>Armor of Arrow Deflection</cell><cell>+2 against missiles</cell>
    </row>
    <row on="2">
      <cell>Demonic Armor</cell><cell>Possessed, as the referee sees fit</cell>
    </row>
    <row on="3">
      <cell>Ethereal Armor</cell>
      <cell>+3 plate. Fifty times, the wearer can turn ethereal, and trade blows only with ethereal foes</cell>
    </row>
    <row on="4">
      <cell>Fiery Armor</cell><cell>+1. Those who attack it in melee take 1d6 from fire</cell>
    </row>
  </table>

  <table id="cursed-arms" title="Cursed Weapons and Armor" die="1d6" tab="magic-arms" order="46">
    <column title="Curse"/>
    <row on="1-3">It is −1</row>
    <row on="4">It is −2</row>
    <row on="5">It is −3</row>
    <row on="6">It draws missiles, which are +1 to hit</row>
    <p>Only Remove Curse lets the owner put it down.</p>
  </table>
</rulebook>

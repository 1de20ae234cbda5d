<?xml version="1.0" encoding="UTF-8"?>
<!-- Magic items. Open Game Content: see OGL.txt. -->
<rulebook>
  <table id="potions" title="Potions" die="1d100" tab="magic-items" order="50">
    <row on="1-3">Animal Control</row>
    <row on="4-6">Clairaudience</row>
    <row on="7-9">Clairvoyance</row>
    <row on="10-12">Diminution</row>
    <row on="13-15">Dragon Control</row>
    <row on="16-18">Ethereality</row>
    <row on="19-21">Fire Resistance</row>
    <row on="22-24">Flying</row>
    <row on="25">Frozen Concoction</row>
    <row on="26-27">Gaseous Form</row>
    <row on="28-30">Giant Strength</row>
    <row on="31-33">Growth</row>
    <row on="34-36">Heroism</row>
    <row on="37-39">Invisibility</row>
    <row on="40-42">Invulnerability</row>
    <row on="43-45">Levitation</row>
    <row on="46-48">Plant Control</row>
    <row on="49-55">Poison</row>
    <row on="56-58">Slipperiness</row>
    <row on="59-61">Treasure Finding</row>
    <row on="62-64">Undead Control</row>
    <row on="65-75">Extra Healing</row>
    <row on="76-00">Healing</row>
    <p>A potion lasts 1d6+6 turns.</p>
  </table>

  <table id="scrolls" title="Scrolls" die="1d18" tab="magic-items" order="51">
    <row on="1"><cell table="scroll-lists" column="scroll-1">1 spell of level 1</cell></row>
    <row on="2"><cell table="scroll-lists" column="scroll-2">1 spell of level 1d3</cell></row>
    <row on="3"><cell table="scroll-lists" column="scroll-3">2 spells of level 1d2</cell></row>
    <row on="4"><cell table="scroll-lists" column="scroll-4">3 spells of level 1</cell></row>
    <row on="5"><cell table="scroll-curses">Cursed</cell></row>
    <row on="6"><cell table="protection-scrolls">Protection</cell></row>
    <row on="7"><cell table="scroll-lists" column="scroll-7">2 spells of level 1d4</cell></row>
    <row on="8"><cell table="scroll-lists" column="scroll-8">2 spells of level 1d6+1</cell></row>
    <row on="9"><cell table="scroll-lists" column="scroll-9">1 spell of level 1d6+1 (cleric) or 1d6+3 (magic-user)</cell></row>
    <row on="10"><cell table="scroll-lists" column="scroll-10">5 spells of level 1d3</cell></row>
    <row on="11"><cell table="scroll-curses">Cursed</cell></row>
    <row on="12"><cell table="protection-scrolls">Protection, double duration</cell></row>
    <row on="13"><cell table="scroll-lists" column="scroll-13">5 spells of level 1d6</cell></row>
    <row on="14"><cell table="scroll-lists" column="scroll-14">6 spells of level 1d6</cell></row>
    <row on="15"><cell table="scroll-lists" column="scroll-15">7 spells of level 1d6</cell></row>
    <row on="16"><cell table="scroll-lists" column="scroll-16">8 spells of level 1d6</cell></row>
    <row on="17"><cell table="scroll-curses">Cursed</cell></row>
    <row on="18"><cell table="protection-scrolls">Protection, triple duration and double effect</cell></row>
    <p>A scroll of spells is for clerics or for magic-users, at even odds.</p>
  </table>

  <table id="protection-scrolls" title="Protection Scrolls" die="1d8" tab="magic-items" order="52">
    <row on="1">Demons</row>
    <row on="2">Drowning</row>
    <row on="3">Elementals</row>
    <row on="4">Magic</row>
    <row on="5">Metal</row>
    <row on="6">Poison</row>
    <row on="7">Undead</row>
    <row on="8">Were-creatures</row>
  </table>

  <table id="scroll-curses" title="Cursed Scrolls" die="1d20" tab="magic-items" order="53">
    <row on="1">Blind for 3d6 turns</row>
    <row on="2">Dreads (1d6) swords, spiders, armor, casting, bathing or the underground</row>
    <row on="3">Confused</row>
    <row on="4">Will not move for 1d6 days</row>
    <row on="5">Trapped in the scroll</row>
    <row on="6">Hallucinates for 3d6 turns</row>
    <row on="7">Dies</row>
    <row on="8">Floats 1 inch off the ground</row>
    <row on="9">Loses 1d10 × 100 XP</row>
    <row on="10">Loses 1 from a random attribute</row>
    <row on="11">The scroll sticks fast</row>
    <row on="12">Obeys anyone for 3d6 turns</row>
    <row on="13">Paralyzed for 3d6 turns</row>
    <row on="14">Others within 20 ft. save or are paralyzed for 3d6 turns</row>
    <row on="15">Shrinks to half size (50%) or 6 inches</row>
    <row on="16">Becomes (1d6) a pig, mouse, flamingo, parrot, dog or water buffalo</row>
    <row on="17">Sleeps until cured</row>
    <row on="18">Stinks for 1d8 days</row>
    <row on="19">Turned to stone</row>
    <row on="20">Sneezes for 3d6 turns, drawing monsters</row>
    <p>A save negates the curse.</p>
  </table>

  <table id="magic-arms" title="Magic Weapons and Armor" die="1d18" tab="magic-arms" order="54">
    <row on="1"><cell table="cursed-arms">Cursed armor or shield</cell></row>
    <row on="2"><cell table="magic-missile-weapons">+1 missile weapons</cell></row>
    <row on="3">+1 shield</row>
    <row on="4"><cell table="magic-melee-weapons">+1 melee weapon</cell></row>
    <row on="5"><cell table="magic-armor">+1 armor</cell></row>
    <row on="6"><cell table="cursed-arms">Cursed weapon</cell></row>
    <row on="7"><cell table="magic-missile-weapons">+2 missile weapons</cell></row>
    <row on="8">+2 shield</row>
    <row on="9"><cell table="magic-melee-weapons">+2 melee weapon</cell></row>
    <row on="10"><cell table="magic-armor">+2 armor</cell></row>
    <row on="11"><cell table="magic-melee-weapons">+2 melee weapon</cell></row>
    <row on="12">
      <cell table="magic-melee-weapons">+1 melee weapon with a minor ability<and table="minor-abilities"/></cell>
    </row>
    <row on="13"><cell table="magic-missile-weapons">+3 missile weapons</cell></row>
    <row on="14"><cell table="magic-melee-weapons">+3 melee weapon</cell></row>
    <row on="15">+3 shield</row>
    <row on="16"><cell table="magic-armor">+3 armor</cell></row>
    <row on="17"><cell table="unusual-weapons">Unusual weapon</cell></row>
    <row on="18"><cell table="unusual-armor">Unusual armor</cell></row>
  </table>

  <table id="magic-melee-weapons" title="Magic Melee Weapons" die="1d20" tab="magic-arms" order="55">
    <row on="1-2">Battle axe</row>
    <row on="3">Hand axe</row>
    <row on="4-5">Dagger</row>
    <row on="6">War hammer</row>
    <row on="7">Lance</row>
    <row on="8-10">Heavy mace</row>
    <row on="11">Light mace</row>
    <row on="12">Spear</row>
    <row on="13">Staff</row>
    <row on="14">Short sword</row>
    <row on="15">Two-handed sword</row>
    <row on="16-20">Long sword</row>
    <p>25% of magic swords are unique.</p>
  </table>

  <table id="magic-missile-weapons" title="Magic Missile Weapons" die="1d20" tab="magic-arms" order="56">
    <row on="1-8">2d6 arrows</row>
    <row on="9-10">1d10 sling stones</row>
    <row on="11">1 javelin</row>
    <row on="12-15">2d4 darts</row>
    <row on="16-20">2d6 bolts</row>
  </table>

  <table id="magic-armor" title="Magic Armor" die="1d4" tab="magic-arms" order="57">
    <row on="1">Chain</row>
    <row on="2">Leather</row>
    <row on="3">Plate</row>
    <row on="4">Ring</row>
    <p>Magic armor weighs half as much.</p>
  </table>

  <table id="minor-abilities" title="Minor Weapon Abilities" die="1d8" tab="magic-arms" order="58">
    <row on="1-5">+1 damage</row>
    <row on="6">Lights a 15 ft. radius</row>
    <row on="7">Lights a 30 ft. radius</row>
    <row on="8">+4 damage against 1 kind of foe</row>
  </table>

  <table id="cursed-arms" title="Cursed Weapons and Armor" die="1d8" tab="magic-arms" order="59">
    <row on="1-2">−1</row>
    <row on="3-4">−2</row>
    <row on="5">−3</row>
    <row on="6">Draws missiles, at +1 to hit</row>
    <row on="7">Makes its bearer flee combat</row>
    <row on="8">Makes its bearer charge</row>
  </table>

  <table id="unique-swords" title="Unique Swords" die="1d20" tab="magic-arms" order="60">
    <row on="1">Flames for +1d6, and lights 30 ft.</row>
    <row on="2">Dances: +1, +2, +3 over 3 rounds</row>
    <row on="3">Find Traps</row>
    <row on="4">Sees the invisible</row>
    <row on="5">Detect Magic</row>
    <row on="6">Clairaudience</row>
    <row on="7">Fly</row>
    <row on="8">Levitate</row>
    <row on="9">Heals 1d6 once a day</row>
    <row on="10">A dwarf’s abilities</row>
    <row on="11">An elf’s abilities</row>
    <row on="12">Confusion once a day</row>
    <row on="13">Deflects 25% of arrows</row>
    <row on="14">Wakes its owner at danger</row>
    <row on="15">Detects 1 kind of monster</row>
    <row on="16">Detects Law or Chaos within 20 ft.</row>
    <row on="17">Disguises face and size</row>
    <row on="18">Detects cursed items, 50%</row>
    <row on="19">Passes 20 ft. of rock, twice a day</row>
    <row on="20">Immunity to level drain</row>
    <p>A unique sword that has no bonus yet gets one of 1d4.</p>
  </table>

  <table id="sword-minds" title="A Unique Sword’s Mind" die="1d20" aliases="intelligent swords"
         tab="magic-arms" order="61">
    <row on="1-16">None</row>
    <row on="17">Telepathy with its wielder</row>
    <row on="18">Telepathy within 10 ft.</row>
    <row on="19">Speech, and telepathy with its wielder</row>
    <row on="20">Speech, and telepathy within 10 ft.</row>
    <p>A sword with a mind has Intelligence 3d6.</p>
  </table>

  <table id="unusual-weapons" title="Unusual Weapons" die="1d12" tab="magic-arms" order="62">
    <row on="1">+1 blunt; destroys undead, with no save at 1–3 HD</row>
    <row on="2">+1 thrown; returns to the hand</row>
    <row on="3">+1; an extra attack once a day</row>
    <row on="4">+1, or +2 against 1 kind of foe</row>
    <row on="5">+1, or +4 against 1 kind of foe</row>
    <row on="6">+2, or +3 against 1 kind of foe</row>
    <row on="7">+4</row>
    <row on="8">+5</row>
    <row on="9">Flaming: +1d6 damage, a bonus of 1d4-1, lights 30 ft.</row>
    <row on="10">Freezing: +1d6 damage, a bonus of 1d4-1</row>
    <row on="11">Dancing: +1, +2, +3 over 3 rounds</row>
    <row on="12">Intelligent: a bonus of 1d3; 25% speak; 10% cast 1 spell a day of level 1d3</row>
  </table>

  <table id="unusual-armor" title="Unusual Armor" die="1d8" tab="magic-arms" order="63">
    <row on="1">+4 armor</row>
    <row on="2">+4 shield</row>
    <row on="3">+5 armor</row>
    <row on="4">+5 shield</row>
    <row on="5">Arrow Deflection: missiles are at −2 to hit</row>
    <row on="6">Demonic: its effects are up to you</row>
    <row on="7">Ethereal: +3 plate, with 50 uses</row>
    <row on="8">Fiery: +1; melee attackers take 1d3</row>
  </table>

  <table id="miscellaneous-magic" title="Miscellaneous Magic" die="1d60" tab="magic-items" order="64">
    <row on="1"><cell table="lesser-wands">Lesser wand</cell></row>
    <row on="2"><cell table="lesser-rings">Lesser ring</cell></row>
    <row on="3-20"><cell table="lesser-items">Lesser item</cell></row>
    <row on="21-22"><cell table="lesser-wands">Lesser wand</cell></row>
    <row on="23"><cell table="greater-wands">Greater wand</cell></row>
    <row on="24-25"><cell table="lesser-rings">Lesser ring</cell></row>
    <row on="26"><cell table="greater-rings">Greater ring</cell></row>
    <row on="27-40"><cell table="medium-items">Medium item</cell></row>
    <row on="41-42"><cell table="greater-wands">Greater wand</cell></row>
    <row on="43-44"><cell table="greater-rings">Greater ring</cell></row>
    <row on="45"><cell table="magic-staves">Staff</cell></row>
    <row on="46-60"><cell table="greater-items">Greater item</cell></row>
  </table>

  <table id="lesser-wands" title="Lesser Wands" die="1d6" tab="magic-items" order="65">
    <row on="1-2">A level 1 spell, 10 charges</row>
    <row on="3-4">A level 2 spell, 5 charges</row>
    <row on="5-6">A level 3 spell, 2 charges</row>
    <p>For magic-users only. Recharging a wand has a 5% chance to destroy it.</p>
  </table>

  <table id="greater-wands" title="Greater Wands" die="1d10" tab="magic-items" order="66">
    <row on="1">A level 3 spell, 10 charges</row>
    <row on="2">A level 4 spell, 10 charges</row>
    <row on="3">Cold</row>
    <row on="4">Detects enemies</row>
    <row on="5">Detects magic</row>
    <row on="6">Detects metal</row>
    <row on="7">Detects traps and secret doors</row>
    <row on="8">Fear</row>
    <row on="9">Paralyzing</row>
    <row on="10">Polymorph</row>
    <p>For magic-users only. Recharging a wand has a 5% chance to destroy it.</p>
  </table>

  <table id="lesser-rings" title="Lesser Rings" die="1d6" tab="magic-items" order="67">
    <column title="Item"/>
    <column title="For"/>
    <row on="1"><cell>Fire Resistance</cell><cell>All</cell></row>
    <row on="2"><cell>Invisibility</cell><cell>All</cell></row>
    <row on="3"><cell>Mammal Control</cell><cell>All</cell></row>
    <row on="4"><cell>Poison Resistance</cell><cell>All</cell></row>
    <row on="5"><cell>Protection, +1</cell><cell>All</cell></row>
    <row on="6"><cell>Protection, +2</cell><cell>All</cell></row>
    <p>No one can wear more than 2 magic rings.</p>
  </table>

  <table id="greater-rings" title="Greater Rings" die="1d10" tab="magic-items" order="68">
    <column title="Item"/>
    <column title="For"/>
    <row on="1"><cell>Djinni Summoning</cell><cell>All</cell></row>
    <row on="2"><cell>Human Control</cell><cell>All</cell></row>
    <row on="3"><cell>Regeneration</cell><cell>All</cell></row>
    <row on="4"><cell>Shooting Stars</cell><cell>All</cell></row>
    <row on="5"><cell>Spell Storing, Magic-User</cell><cell>M</cell></row>
    <row on="6"><cell>Spell Storing, Cleric</cell><cell>C</cell></row>
    <row on="7"><cell>Spell Turning</cell><cell>All</cell></row>
    <row on="8"><cell>Telekinesis</cell><cell>All</cell></row>
    <row on="9"><cell>Three Wishes</cell><cell>All</cell></row>
    <row on="10"><cell>X-ray Vision</cell><cell>All</cell></row>
    <p>No one can wear more than 2 magic rings.</p>
    <p>C: clerics and druids. F: fighters, paladins and rangers. M: magic-users. T: thieves, assassins and
      monks.</p>
  </table>

  <table id="magic-staves" title="Magic Staves" die="1d10" tab="magic-items" order="69">
    <column title="Item"/>
    <column title="For"/>
    <row on="1"><cell>Absorption</cell><cell>M</cell></row>
    <row on="2"><cell>Beguiling</cell><cell>C M</cell></row>
    <row on="3"><cell>Command</cell><cell>C M</cell></row>
    <row on="4"><cell>Healing</cell><cell>C</cell></row>
    <row on="5"><cell>Power</cell><cell>M</cell></row>
    <row on="6"><cell>Resurrection</cell><cell>C</cell></row>
    <row on="7"><cell>Snake</cell><cell>C</cell></row>
    <row on="8"><cell>Striking</cell><cell>C M</cell></row>
    <row on="9"><cell>Withering</cell><cell>C</cell></row>
    <row on="10"><cell>Wizardry</cell><cell>M</cell></row>
    <p>A staff has 200 charges unless it says otherwise.</p>
    <p>C: clerics and druids. F: fighters, paladins and rangers. M: magic-users. T: thieves, assassins and
      monks.</p>
  </table>

  <table id="lesser-items" title="Lesser Miscellaneous Items" die="1d20" tab="magic-items" order="70">
    <column title="Item"/>
    <column title="For"/>
    <row on="1"><cell>Arrow of Direction</cell><cell>All</cell></row>
    <row on="2"><cell>Bag of Holding</cell><cell>All</cell></row>
    <row on="3"><cell>Boots of Elvenkind</cell><cell>All</cell></row>
    <row on="4"><cell>Boots of Speed or Leaping (50%)</cell><cell>All</cell></row>
    <row on="5"><cell>Bracers of Defense, AC 6 [13]</cell><cell>All</cell></row>
    <row on="6"><cell>Chime of Opening</cell><cell>All</cell></row>
    <row on="7"><cell>Cloak of Elvenkind</cell><cell>All</cell></row>
    <row on="8"><cell>Cloak of Protection, +1</cell><cell>C M T</cell></row>
    <row on="9"><cell table="cursed-items">A cursed item</cell><cell>All</cell></row>
    <row on="10"><cell>Decanter of Endless Water</cell><cell>All</cell></row>
    <row on="11"><cell>Dust of Appearance or Disappearance (50%)</cell><cell>All</cell></row>
    <row on="12"><cell>Dust of Sneezing and Choking</cell><cell>All</cell></row>
    <row on="13"><cell>Gauntlets of Swimming and Climbing</cell><cell>C F T</cell></row>
    <row on="14"><cell>Horseshoes of Speed</cell><cell>Horses</cell></row>
    <row on="15"><cell>Luckstone</cell><cell>All</cell></row>
    <row on="16"><cell>Manual of Beneficial Exercise</cell><cell>All</cell></row>
    <row on="17"><cell>Pipes of the Sewers</cell><cell>All</cell></row>
    <row on="18"><cell>Rope of Climbing</cell><cell>All</cell></row>
    <row on="19"><cell>Rope of Entanglement</cell><cell>All</cell></row>
    <row on="20"><cell>Spade of Excavation</cell><cell>F</cell></row>
    <p>C: clerics and druids. F: fighters, paladins and rangers. M: magic-users. T: thieves, assassins and
      monks.</p>
  </table>

  <table id="medium-items" title="Medium Miscellaneous Items" die="1d20" tab="magic-items" order="71">
    <column title="Item"/>
    <column title="For"/>
    <row on="1"><cell>Amulet against Scrying</cell><cell>All</cell></row>
    <row on="2"><cell>Boots of Flying</cell><cell>All</cell></row>
    <row on="3"><cell>Bracers of Defense, AC 4 [15] or 2 [17] (50%)</cell><cell>All</cell></row>
    <row on="4"><cell>Carpet of Flying</cell><cell>All</cell></row>
    <row on="5"><cell>Cloak of Displacement</cell><cell>All</cell></row>
    <row on="6"><cell>Cloak of Protection, +2 or +3 (50%)</cell><cell>C M T</cell></row>
    <row on="7"><cell>Deck of Many Things</cell><cell>All</cell></row>
    <row on="8"><cell>Figurine of the Onyx Dog</cell><cell>All</cell></row>
    <row on="9"><cell>Gauntlets of Ogre Power</cell><cell>C F T</cell></row>
    <row on="10"><cell>Helm of Reading Magic and Languages</cell><cell>All</cell></row>
    <row on="11"><cell>Portable Hole</cell><cell>All</cell></row>
    <row on="12"><cell>Horn of Valhalla, Bronze</cell><cell>C F</cell></row>
    <row on="13"><cell>Horn of Valhalla, Silver</cell><cell>All</cell></row>
    <row on="14"><cell>Jug of Alchemy</cell><cell>All</cell></row>
    <row on="15"><cell>Manual of Quickness</cell><cell>All</cell></row>
    <row on="16"><cell>Medallion of ESP</cell><cell>All</cell></row>
    <row on="17"><cell>Mirror of Mental Scrying</cell><cell>All</cell></row>
    <row on="18"><cell>Robe of Blending</cell><cell>All</cell></row>
    <row on="19"><cell>Robe of Eyes</cell><cell>M</cell></row>
    <row on="20"><cell>Robe of Wizardry</cell><cell>M</cell></row>
    <p>C: clerics and druids. F: fighters, paladins and rangers. M: magic-users. T: thieves, assassins and
      monks.</p>
  </table>

  <table id="greater-items" title="Greater Miscellaneous Items" die="1d20" tab="magic-items" order="72">
    <column title="Item"/>
    <column title="For"/>
    <row on="1"><cell>Amulet of Demon Control</cell><cell>C M</cell></row>
    <row on="2"><cell>Beaker of Potions</cell><cell>All</cell></row>
    <row on="3"><cell>Censer, Bowl, Brazier, or Stone of Controlling Elementals</cell><cell>M</cell></row>
    <row on="4"><cell>Crystal Ball</cell><cell>M</cell></row>
    <row on="5"><cell>Efreeti Bottle</cell><cell>All</cell></row>
    <row on="6"><cell>Figurine of the Golden Lion</cell><cell>All</cell></row>
    <row on="7"><cell>Gauntlets of Dexterity</cell><cell>All</cell></row>
    <row on="8"><cell>Gem of Seeing</cell><cell>All</cell></row>
    <row on="9"><cell>Girdle of Giant Strength</cell><cell>All</cell></row>
    <row on="10"><cell>Helm of Fiery Brilliance</cell><cell>All</cell></row>
    <row on="11"><cell>Helm of Teleportation</cell><cell>M</cell></row>
    <row on="12"><cell>Horn of Blasting</cell><cell>All</cell></row>
    <row on="13"><cell>Horn of Valhalla, Iron</cell><cell>F</cell></row>
    <row on="14"><cell>Lenses of Charming</cell><cell>All</cell></row>
    <row on="15"><cell>Magical Libram (grants a level)</cell><cell>One class</cell></row>
    <row on="16"><cell>Manual of Golems</cell><cell>M</cell></row>
    <row on="17"><cell>Manual of Intelligence</cell><cell>All</cell></row>
    <row on="18"><cell>Manual of Wisdom</cell><cell>All</cell></row>
    <row on="19"><cell>Necklace of Firebaubles</cell><cell>All</cell></row>
    <row on="20"><cell>Scarab of Insanity</cell><cell>All</cell></row>
    <p>C: clerics and druids. F: fighters, paladins and rangers. M: magic-users. T: thieves, assassins and
      monks.</p>
  </table>

  <table id="cursed-items" title="Cursed Items" die="1d10" tab="magic-items" order="73">
    <row on="1">Bag of Devouring</row>
    <row on="2">Censer of Hostile Elementals</row>
    <row on="3">Cloak of Poison</row>
    <row on="4">Crystal Ball of Suggestion</row>
    <row on="5">Dancing Boots</row>
    <row on="6">Flask of Stoppered Curses</row>
    <row on="7">Horn of Collapse</row>
    <row on="8">Medallion of Projecting Thoughts</row>
    <row on="9">Mirror of Opposition</row>
    <row on="10">Robe of Feeblemindedness</row>
  </table>
</rulebook>

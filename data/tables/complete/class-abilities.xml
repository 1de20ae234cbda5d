<?xml version="1.0" encoding="UTF-8"?>
<!-- What each class can do. Open Game Content: see OGL.txt. -->
<rulebook>
  <card id="fighter-abilities" title="The Fighter" tab="classes" order="10">
    <p>Prime: Strength. Any armor or weapon. Only fighters add Strength to melee attacks and damage, parry,
      and make one attack per level against foes of 1 HD or less.</p>
    <p>From level 9 a stronghold draws men-at-arms.</p>
  </card>

  <card id="cleric-abilities" title="The Cleric" tab="classes" order="11">
    <p>Prime: Wisdom. Lawful or Chaotic. Any armor, and blunt weapons; oil and the sling if you allow
      them.</p>
    <p>From level 2, picks spells each day from the whole list. A Lawful cleric turns undead, and a Chaotic
      one does as you rule. From level 9 a stronghold draws men-at-arms.</p>
    <p when="saves=single">+2 on saves against poison and paralysis.</p>
  </card>

  <card id="magic-user-abilities" title="The Magic-User" tab="classes" order="12">
    <p>Prime: Intelligence. No armor or shield; dagger, staff or darts.</p>
    <p>Prepares spells from a book, the same one twice if need be, and can copy scrolls into it. Starts with
      the level 1 spells that pass the Intelligence roll, and may retry failures at each level if you allow
      it. Unusual and self-made spells do not count toward the most known.</p>
    <p>From level 11 a tower draws mercenaries, servants and a few monsters.</p>
    <p when="saves=single">+2 on saves against spells, wands and staves.</p>
  </card>

  <card id="thief-abilities" title="The Thief" aliases="backstab" tab="classes" order="13">
    <p>Prime: Dexterity. Neutral or Chaotic. Leather and no shield; any weapon, but of magic ones only daggers
      and swords.</p>
    <p>A backstab, from behind and by surprise, is at +4 to hit. It does double damage, triple from level 5,
      and quadruple from level 9.</p>
    <p>From level 3, reads languages (80%), but not codes. From level 9, may found a small guild, and casts
      from magic-users’ scrolls; a spell of level 7 or more has a 10% chance to misfire, usually in
      reverse.</p>
    <p when="saves=single">+2 on saves against traps, wands, staves and other devices.</p>
  </card>

  <card id="assassin-abilities" title="The Assassin" aliases="disguise" tab="classes" order="14">
    <p>Prime: Strength, Dexterity and Intelligence. Neutral or Chaotic. Leather, shield and any weapon,
      magical or not; other magic as a thief.</p>
    <p>A disguise is seen through 5% of the time, or 10% if elaborate: 1–2% less by the dull, and 1–3% more by
      the sharp. It never fools those who know the person copied.</p>
    <p>Backstabs as a thief, and adds the level to the damage if you allow it. Uses poison safely, but cannot
      brew it. Has thief skills from level 3. At level 14 may found or seize a guild, which shares its
      territory with none.</p>
  </card>

  <card id="druid-abilities" title="The Druid" aliases="shape change" tab="classes" order="15">
    <p>Prime: Wisdom and Charisma. Neutral. Leather and a wooden shield; dagger, sickle sword (a short sword),
      spear, sling or oil. Uses a cleric’s magic items, but not the scrolls.</p>
    <p>Picks spells each day from the whole list, and needs mistletoe. From level 2 knows pure water and
      normal plants, and passes freely through natural undergrowth.</p>
    <p>From level 5 is immune to the charms of dryads, satyrs and their kin, and can become a reptile, a
      mammal and a bird once a day each, from a crow’s size to a black bear’s. Each change heals 1d6 × 10% of
      lost hit points.</p>
    <p>From level 11 a wilderness stronghold draws followers. Level 12 means beating an Archdruid, and 13 the
      Grand Druid. The loser’s experience falls to the start of the level below their own, and they may try
      again. One who declines is a renegade, but may still advance.</p>
    <p when="saves=single">+2 on saves against fire.</p>
  </card>

  <card id="monk-abilities" title="The Monk" aliases="deadly strike" tab="classes" order="16">
    <p>Prime: Wisdom. Any weapon, and no armor or shield. Gives away spare treasure. Of magic items, uses only
      weapons and rings.</p>
    <p>A party with a monk is surprised on 1-in-6. A save deflects an arrow or a Magic Missile.</p>
    <p>An attack roll 5 over the number needed has a 75% chance to stun for 2d6 rounds. It has a 25% chance to
      kill a foe with at most 1 HD more than the monk.</p>
    <p when="saves=single">+2 on saves against poison and paralysis.</p>
  </card>

  <table id="monk-masteries" title="A Monk’s Masteries" key="Level" tab="classes" order="16">
    <column title="Gains"/>
    <row on="4">Speaks with animals</row>
    <row on="5">Falls 20 ft. unharmed beside a wall; feigns death for 1d6 × 10 minutes per level</row>
    <row on="6">Mind reading fails 90% of the time, and 1% more at each later level</row>
    <row on="7">Heals self 1d6+1 once a day, and 1 more at each later level</row>
    <row on="8">Falls 40 ft.; immune to charm, hypnosis and mind control</row>
    <row on="10">Immune to Geas and Quest</row>
    <row on="11">Falls any distance; may found a monastery</row>
    <row on="13">Harmonic touch: a creature with a heart, and no more HD than the monk, dies at the monk’s will within a day per level</row>
  </table>

  <card id="paladin-abilities" title="The Paladin" aliases="lay on hands" tab="classes" order="17">
    <p>Prime: Strength. Any armor or weapon, but no parry, extra attacks or Strength bonuses. Saves 2 better
      than a fighter, and is immune to disease.</p>
    <p>Stays Lawful, or becomes a plain fighter. Gives away spare treasure, and keeps Lawful company unless
      ordered otherwise. Owns at most 1 magic armor, 1 shield, 3 weapons and 4 other items.</p>
    <p>Once a day lays hands on another, to heal 2 hit points per level or cure disease: one disease for every
      5 levels, if there are several. May call an intelligent warhorse of 5 HD; if it dies, no other comes for
      10 years.</p>
    <p>From level 8 detects evil within 60 feet and dispels it, as the spells. From level 9 may keep a small
      stronghold, of 100–200 soldiers at most.</p>
  </card>

  <card id="ranger-abilities" title="The Ranger" tab="classes" order="18">
    <p>Prime: Strength. Any armor or weapon, but no parry, extra attacks or Strength bonuses. Does +1 damage
      per level to giants, trolls, ogres, orcs, goblins, hobgoblins and kobolds. A party with a ranger is
      surprised on 1-in-6.</p>
    <p>Stays Lawful, or becomes a plain fighter. Before level 8 gives away spare treasure, has no hirelings,
      and travels with one other ranger at most.</p>
    <p>Uses healing magic from level 8, and scrying and travel magic from 9. Casts cleric spells from level 9,
      and magic-user spells from 10.</p>
    <p>From level 9 a fortress draws 2d12 followers: half fighters, a quarter clerics and a fifth magic-users,
      and a Neutral thief if there are over 20. They are of level 2, and 25% have 1d4 levels more. Each has a
      2% chance to be special.</p>
  </card>

  <table id="tracking" title="Tracking" aliases="ranger" tab="classes" order="18">
    <column title="Trail"/>
    <column title="Chance"/>
    <row><cell>Followed outdoors, each day</cell><cell>90%</cell></row>
    <row><cell>Each day old, or of rain or snow</cell><cell>−10%</cell></row>
    <row><cell>Followed in a city or underground, up to an hour old</cell><cell>90%</cell></row>
    <row><cell>Lost at a side passage</cell><cell>25%</cell></row>
    <row><cell>Lost at a door</cell><cell>35%</cell></row>
    <row><cell>Lost at a trapdoor or ladder</cell><cell>40%</cell></row>
    <row><cell>Lost at a climbed wall</cell><cell>50%</cell></row>
  </table>

  <table id="special-followers" title="A Ranger’s Special Followers" die="1d6" tab="classes" order="18">
    <row on="1-2">A ranger of level 1d6+1</row>
    <row on="3-4">A werebear or wereboar</row>
    <row on="5">A pair of unicorns</row>
    <row on="6"><cell monster="pegasus">A pegasus</cell></row>
  </table>

  <table id="class-minimums" title="Optional Minimum Scores" tab="characters" order="47">
    <column title="Class"/>
    <column title="Needs"/>
    <row><cell>Assassin</cell><cell>Str 12, Dex 12, Int 12</cell></row>
    <row><cell>Druid</cell><cell>Wis 12, Cha 14</cell></row>
    <row><cell>Monk</cell><cell>Str 12, Dex 15, Wis 15</cell></row>
    <row><cell>Paladin</cell><cell>Cha 17</cell></row>
    <row><cell>Ranger</cell><cell>Con 15, Int 12, Wis 12</cell></row>
    <p>Only humans can follow these classes.</p>
  </table>
</rulebook>

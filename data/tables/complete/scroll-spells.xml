<?xml version="1.0" encoding="UTF-8"?>
<!-- The spells on a scroll. Open Game Content: see OGL.txt. -->
<rulebook>
  <table id="scroll-lists" title="Spell List of a Scroll" die="1d2" hidden="yes">
    <trait id="signposts"/>
    <column id="scroll-1" title="Scroll 1" die="1d2"/>
    <column id="scroll-2" title="Scroll 2" die="1d2"/>
    <column id="scroll-3" title="Scroll 3" die="1d2"/>
    <column id="scroll-4" title="Scroll 4" die="1d2"/>
    <column id="scroll-7" title="Scroll 7" die="1d2"/>
    <column id="scroll-8" title="Scroll 8" die="1d2"/>
    <column id="scroll-9" title="Scroll 9" die="1d2"/>
    <column id="scroll-10" title="Scroll 10" die="1d2"/>
    <column id="scroll-13" title="Scroll 13" die="1d2"/>
    <column id="scroll-14" title="Scroll 14" die="1d2"/>
    <column id="scroll-15" title="Scroll 15" die="1d2"/>
    <column id="scroll-16" title="Scroll 16" die="1d2"/>
    <row on="1">
      <cell table="cleric-scroll-spells" column="level-1">Cleric</cell>
      <cell table="cleric-scroll-levels" die="1d3">Cleric</cell>
      <cell table="cleric-scroll-levels" die="1d2" count="2">Cleric</cell>
      <cell table="cleric-scroll-spells" column="level-1" count="3">Cleric</cell>
      <cell table="cleric-scroll-levels" die="1d4" count="2">Cleric</cell>
      <cell table="cleric-scroll-levels" die="1d6+1" count="2">Cleric</cell>
      <cell table="cleric-scroll-levels" die="1d6+1">Cleric</cell>
      <cell table="cleric-scroll-levels" die="1d3" count="5">Cleric</cell>
      <cell table="cleric-scroll-levels" die="1d6" count="5">Cleric</cell>
      <cell table="cleric-scroll-levels" die="1d6" count="6">Cleric</cell>
      <cell table="cleric-scroll-levels" die="1d6" count="7">Cleric</cell>
      <cell table="cleric-scroll-levels" die="1d6" count="8">Cleric</cell>
    </row>
    <row on="2">
      <cell table="magic-user-scroll-spells" column="level-1">Magic-User</cell>
      <cell table="magic-user-scroll-levels" die="1d3">Magic-User</cell>
      <cell table="magic-user-scroll-levels" die="1d2" count="2">Magic-User</cell>
      <cell table="magic-user-scroll-spells" column="level-1" count="3">Magic-User</cell>
      <cell table="magic-user-scroll-levels" die="1d4" count="2">Magic-User</cell>
      <cell table="magic-user-scroll-levels" die="1d6+1" count="2">Magic-User</cell>
      <cell table="magic-user-scroll-levels" die="1d6+3">Magic-User</cell>
      <cell table="magic-user-scroll-levels" die="1d3" count="5">Magic-User</cell>
      <cell table="magic-user-scroll-levels" die="1d6" count="5">Magic-User</cell>
      <cell table="magic-user-scroll-levels" die="1d6" count="6">Magic-User</cell>
      <cell table="magic-user-scroll-levels" die="1d6" count="7">Magic-User</cell>
      <cell table="magic-user-scroll-levels" die="1d6" count="8">Magic-User</cell>
    </row>
  </table>

  <table id="cleric-scroll-levels" title="Level of a Cleric’s Scroll" die="1d7" hidden="yes">
    <trait id="signposts"/>
    <column title="Spell level"/>
    <row on="1"><cell table="cleric-scroll-spells" column="level-1">1</cell></row>
    <row on="2"><cell table="cleric-scroll-spells" column="level-2">2</cell></row>
    <row on="3"><cell table="cleric-scroll-spells" column="level-3">3</cell></row>
    <row on="4"><cell table="cleric-scroll-spells" column="level-4">4</cell></row>
    <row on="5"><cell table="cleric-scroll-spells" column="level-5">5</cell></row>
    <row on="6"><cell table="cleric-scroll-spells" column="level-6">6</cell></row>
    <row on="7"><cell table="cleric-scroll-spells" column="level-7">7</cell></row>
  </table>

  <table id="cleric-scroll-spells" title="Random Cleric Spells" die="1d10" hidden="yes">
    <column id="level-1" title="Level 1" die="1d6"/>
    <column id="level-2" title="Level 2" die="1d6"/>
    <column id="level-3" title="Level 3" die="1d6"/>
    <column id="level-4" title="Level 4" die="1d6"/>
    <column id="level-5" title="Level 5" die="1d7"/>
    <column id="level-6" title="Level 6" die="1d6"/>
    <column id="level-7" title="Level 7" die="1d10"/>
    <row on="1">
      <cell spell="cure-light-wounds">Cure Light Wounds</cell>
      <cell spell="bless">Bless</cell>
      <cell spell="continual-light-cleric">Continual Light</cell>
      <cell spell="create-water">Create Water</cell>
      <cell spell="commune">Commune</cell>
      <cell spell="animate-object">Animate Object</cell>
      <cell spell="aerial-servant">Aerial Servant</cell>
    </row>
    <row on="2">
      <cell spell="detect-evil-cleric">Detect Evil</cell>
      <cell spell="find-traps">Find Traps</cell>
      <cell spell="cure-disease">Cure Disease</cell>
      <cell spell="cure-serious-wounds">Cure Serious Wounds</cell>
      <cell spell="create-food">Create Food</cell>
      <cell spell="blade-barrier">Blade Barrier</cell>
      <cell spell="astral-spell-cleric">Astral Spell</cell>
    </row>
    <row on="3">
      <cell spell="detect-magic-cleric">Detect Magic</cell>
      <cell spell="hold-person-cleric">Hold Person</cell>
      <cell spell="locate-object-cleric">Locate Object</cell>
      <cell spell="neutralize-poison">Neutralize Poison</cell>
      <cell spell="dispel-evil">Dispel Evil</cell>
      <cell spell="conjuration-of-animals">Conjuration of Animals</cell>
      <cell spell="control-weather-cleric">Control Weather</cell>
    </row>
    <row on="4">
      <cell spell="light-cleric">Light</cell>
      <cell spell="silence-15-ft">Silence, 15 ft. Radius</cell>
      <cell spell="prayer">Prayer</cell>
      <cell spell="protection-from-evil-10-ft-cleric">Protection from Evil, 10 ft. Radius</cell>
      <cell spell="finger-of-death">Finger of Death</cell>
      <cell spell="find-the-path">Find the Path</cell>
      <cell spell="earthquake">Earthquake</cell>
    </row>
    <row on="5">
      <cell spell="protection-from-evil-cleric">Protection from Evil</cell>
      <cell spell="snake-charm">Snake Charm</cell>
      <cell spell="remove-curse-cleric">Remove Curse</cell>
      <cell spell="speak-with-plants">Speak with Plants</cell>
      <cell spell="insect-plague">Insect Plague</cell>
      <cell spell="speak-with-monsters">Speak with Monsters</cell>
      <cell spell="holy-word">Holy Word</cell>
    </row>
    <row on="6">
      <cell spell="purify-food-and-drink">Purify Food and Drink</cell>
      <cell spell="speak-with-animals">Speak with Animals</cell>
      <cell spell="speak-with-dead">Speak with Dead</cell>
      <cell spell="sticks-to-snakes">Sticks to Snakes</cell>
      <cell spell="quest">Quest</cell>
      <cell spell="word-of-recall">Word of Recall</cell>
      <cell spell="part-water-cleric">Part Water</cell>
    </row>
    <row on="7">
      <cell/>
      <cell/>
      <cell/>
      <cell/>
      <cell spell="raise-dead">Raise Dead</cell>
      <cell/>
      <cell spell="restoration">Restoration</cell>
    </row>
    <row on="8">
      <cell/>
      <cell/>
      <cell/>
      <cell/>
      <cell/>
      <cell/>
      <cell spell="resurrection">Resurrection</cell>
    </row>
    <row on="9">
      <cell/>
      <cell/>
      <cell/>
      <cell/>
      <cell/>
      <cell/>
      <cell spell="symbol-cleric">Symbol</cell>
    </row>
    <row on="10">
      <cell/>
      <cell/>
      <cell/>
      <cell/>
      <cell/>
      <cell/>
      <cell spell="wind-walk">Wind Walk</cell>
    </row>
  </table>

  <table id="magic-user-scroll-levels" title="Level of a Magic-User’s Scroll" die="1d9" hidden="yes">
    <trait id="signposts"/>
    <column title="Spell level"/>
    <row on="1"><cell table="magic-user-scroll-spells" column="level-1">1</cell></row>
    <row on="2"><cell table="magic-user-scroll-spells" column="level-2">2</cell></row>
    <row on="3"><cell table="magic-user-scroll-spells" column="level-3">3</cell></row>
    <row on="4"><cell table="magic-user-scroll-spells" column="level-4">4</cell></row>
    <row on="5"><cell table="magic-user-scroll-spells" column="level-5">5</cell></row>
    <row on="6"><cell table="magic-user-scroll-spells" column="level-6">6</cell></row>
    <row on="7"><cell table="magic-user-scroll-spells" column="level-7">7</cell></row>
    <row on="8"><cell table="magic-user-scroll-spells" column="level-8">8</cell></row>
    <row on="9"><cell table="magic-user-scroll-spells" column="level-9">9</cell></row>
  </table>

  <table id="magic-user-scroll-spells" title="Random Magic-User Spells" die="1d18" hidden="yes">
    <column id="level-1" title="Level 1" die="1d10"/>
    <column id="level-2" title="Level 2" die="1d16"/>
    <column id="level-3" title="Level 3" die="1d18"/>
    <column id="level-4" title="Level 4" die="1d16"/>
    <column id="level-5" title="Level 5" die="1d16"/>
    <column id="level-6" title="Level 6" die="1d17"/>
    <column id="level-7" title="Level 7" die="1d10"/>
    <column id="level-8" title="Level 8" die="1d8"/>
    <column id="level-9" title="Level 9" die="1d10"/>
    <row on="1">
      <cell spell="charm-person">Charm Person</cell>
      <cell spell="continual-light">Continual Light</cell>
      <cell spell="clairaudience">Clairaudience</cell>
      <cell spell="charm-monster">Charm Monster</cell>
      <cell spell="animal-growth">Animal Growth</cell>
      <cell spell="anti-magic-shell">Anti-Magic Shell</cell>
      <cell spell="charm-plants">Charm Plants</cell>
      <cell spell="clone">Clone</cell>
      <cell spell="astral-spell">Astral Spell</cell>
    </row>
    <row on="2">
      <cell spell="detect-magic">Detect Magic</cell>
      <cell spell="darkness-15-ft">Darkness, 15 ft. Radius</cell>
      <cell spell="clairvoyance">Clairvoyance</cell>
      <cell spell="confusion">Confusion</cell>
      <cell spell="animate-dead">Animate Dead</cell>
      <cell spell="control-weather">Control Weather</cell>
      <cell spell="conjuration-of-demons">Conjuration of Demons</cell>
      <cell spell="mass-charm">Mass Charm</cell>
      <cell spell="gate">Gate</cell>
    </row>
    <row on="3">
      <cell spell="hold-portal">Hold Portal</cell>
      <cell spell="detect-evil">Detect Evil</cell>
      <cell spell="darkvision">Darkvision</cell>
      <cell spell="dimension-door">Dimension Door</cell>
      <cell spell="cloudkill">Cloudkill</cell>
      <cell spell="death-spell">Death Spell</cell>
      <cell spell="delayed-blast-fireball">Delayed Blast Fireball</cell>
      <cell spell="mind-blank">Mind Blank</cell>
      <cell spell="maze">Maze</cell>
    </row>
    <row on="4">
      <cell spell="light">Light</cell>
      <cell spell="detect-invisibility">Detect Invisibility</cell>
      <cell spell="dispel-magic">Dispel Magic</cell>
      <cell spell="extension-i">Extension I</cell>
      <cell spell="conjuration-of-elementals">Conjuration of Elementals</cell>
      <cell spell="disintegrate">Disintegrate</cell>
      <cell spell="limited-wish">Limited Wish</cell>
      <cell spell="monster-summoning-vi">Monster Summoning VI</cell>
      <cell spell="meteor-swarm">Meteor Swarm</cell>
    </row>
    <row on="5">
      <cell spell="magic-missile">Magic Missile</cell>
      <cell spell="esp">ESP</cell>
      <cell spell="explosive-runes">Explosive Runes</cell>
      <cell spell="fear">Fear</cell>
      <cell spell="contact-other-plane">Contact Other Plane</cell>
      <cell spell="enchant-item">Enchant Item</cell>
      <cell spell="mass-invisibility">Mass Invisibility</cell>
      <cell spell="permanency">Permanency</cell>
      <cell spell="monster-summoning-vii">Monster Summoning VII</cell>
    </row>
    <row on="6">
      <cell spell="protection-from-evil">Protection from Evil</cell>
      <cell spell="invisibility">Invisibility</cell>
      <cell spell="fireball">Fireball</cell>
      <cell spell="hallucinatory-terrain">Hallucinatory Terrain</cell>
      <cell spell="extension-ii">Extension II</cell>
      <cell spell="extension-iii">Extension III</cell>
      <cell spell="monster-summoning-v">Monster Summoning V</cell>
      <cell spell="polymorph-object">Polymorph Object</cell>
      <cell spell="power-word-kill">Power Word, Kill</cell>
    </row>
    <row on="7">
      <cell spell="read-languages">Read Languages</cell>
      <cell spell="knock">Knock</cell>
      <cell spell="fly">Fly</cell>
      <cell spell="ice-storm">Ice Storm</cell>
      <cell spell="feeblemind">Feeblemind</cell>
      <cell spell="geas">Geas</cell>
      <cell spell="phase-door">Phase Door</cell>
      <cell spell="power-word-blind">Power Word, Blind</cell>
      <cell spell="prismatic-sphere">Prismatic Sphere</cell>
    </row>
    <row on="8">
      <cell spell="read-magic">Read Magic</cell>
      <cell spell="levitate">Levitate</cell>
      <cell spell="haste">Haste</cell>
      <cell spell="massmorph">Massmorph</cell>
      <cell spell="hold-monster">Hold Monster</cell>
      <cell spell="invisible-stalker">Invisible Stalker</cell>
      <cell spell="power-word-stun">Power Word, Stun</cell>
      <cell spell="symbol">Symbol</cell>
      <cell spell="shape-change">Shape Change</cell>
    </row>
    <row on="9">
      <cell spell="shield">Shield</cell>
      <cell spell="locate-object">Locate Object</cell>
      <cell spell="hold-person">Hold Person</cell>
      <cell spell="monster-summoning-ii">Monster Summoning II</cell>
      <cell spell="magic-jar">Magic Jar</cell>
      <cell spell="legend-lore">Legend Lore</cell>
      <cell spell="reverse-gravity">Reverse Gravity</cell>
      <cell/>
      <cell spell="time-stop">Time Stop</cell>
    </row>
    <row on="10">
      <cell spell="sleep">Sleep</cell>
      <cell spell="magic-mouth">Magic Mouth</cell>
      <cell spell="invisibility-10-ft">Invisibility, 10 ft. Radius</cell>
      <cell spell="plant-growth">Plant Growth</cell>
      <cell spell="monster-summoning-iii">Monster Summoning III</cell>
      <cell spell="lower-water">Lower Water</cell>
      <cell spell="simulacrum">Simulacrum</cell>
      <cell/>
      <cell spell="wish">Wish</cell>
    </row>
    <row on="11">
      <cell/>
      <cell spell="mirror-image">Mirror Image</cell>
      <cell spell="lightning-bolt">Lightning Bolt</cell>
      <cell spell="polymorph-other">Polymorph Other</cell>
      <cell spell="passwall">Passwall</cell>
      <cell spell="monster-summoning-iv">Monster Summoning IV</cell>
      <cell/>
      <cell/>
      <cell/>
    </row>
    <row on="12">
      <cell/>
      <cell spell="phantasmal-force">Phantasmal Force</cell>
      <cell spell="monster-summoning-i">Monster Summoning I</cell>
      <cell spell="polymorph-self">Polymorph Self</cell>
      <cell spell="telekinesis">Telekinesis</cell>
      <cell spell="move-earth">Move Earth</cell>
      <cell/>
      <cell/>
      <cell/>
    </row>
    <row on="13">
      <cell/>
      <cell spell="pyrotechnics">Pyrotechnics</cell>
      <cell spell="protection-from-evil-10-ft">Protection from Evil, 10 ft. Radius</cell>
      <cell spell="remove-curse">Remove Curse</cell>
      <cell spell="teleport">Teleport</cell>
      <cell spell="part-water">Part Water</cell>
      <cell/>
      <cell/>
      <cell/>
    </row>
    <row on="14">
      <cell/>
      <cell spell="strength">Strength</cell>
      <cell spell="protection-from-normal-missiles">Protection from Normal Missiles</cell>
      <cell spell="wall-of-fire">Wall of Fire</cell>
      <cell spell="transmute-rock-to-mud">Transmute Rock to Mud</cell>
      <cell spell="project-image">Project Image</cell>
      <cell/>
      <cell/>
      <cell/>
    </row>
    <row on="15">
      <cell/>
      <cell spell="web">Web</cell>
      <cell spell="rope-trick">Rope Trick</cell>
      <cell spell="wall-of-ice">Wall of Ice</cell>
      <cell spell="wall-of-iron">Wall of Iron</cell>
      <cell spell="reincarnation">Reincarnation</cell>
      <cell/>
      <cell/>
      <cell/>
    </row>
    <row on="16">
      <cell/>
      <cell spell="wizard-lock">Wizard Lock</cell>
      <cell spell="slow">Slow</cell>
      <cell spell="wizard-eye">Wizard Eye</cell>
      <cell spell="wall-of-stone">Wall of Stone</cell>
      <cell spell="repulsion">Repulsion</cell>
      <cell/>
      <cell/>
      <cell/>
    </row>
    <row on="17">
      <cell/>
      <cell/>
      <cell spell="suggestion">Suggestion</cell>
      <cell/>
      <cell/>
      <cell spell="stone-to-flesh">Stone to Flesh</cell>
      <cell/>
      <cell/>
      <cell/>
    </row>
    <row on="18">
      <cell/>
      <cell/>
      <cell spell="water-breathing">Water Breathing</cell>
      <cell/>
      <cell/>
      <cell/>
      <cell/>
      <cell/>
      <cell/>
    </row>
  </table>
</rulebook>

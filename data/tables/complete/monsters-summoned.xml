<?xml version="1.0" encoding="UTF-8"?>
<!-- Demons, elementals, golems and other called or made things. Open Game Content: see OGL.txt. -->
<rulebook>
  <monster id="air-elemental" title="Air Elemental" ac="2" move="36" move-note="flying" kinds="elemental">
    <variant hd="8" save="8" challenge="9" xp="1100"/>
    <variant hd="12" save="3" challenge="13" xp="2300"/>
    <variant hd="16" save="3" challenge="17" xp="3500"/>
    <attack title="Strike" damage="2d8"/>
    <trait id="needs-weapon" amount="1"/>
    <trait id="special">As a whirlwind 30 ft. wide and 100 ft. tall, flings those of 1 HD or less to near-certain death</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="baalroch" title="Baalroch" aliases="balor" ac="2" hd="10" move="6" move-note="15 flying"
           save="5" challenge="17" xp="3500" kinds="demon">
    <attack title="Sword" damage="1d12+2"/>
    <attack title="Whip" damage="3d6">
      <trait id="note">Drags the victim into its flames, which do the damage</trait>
    </attack>
    <trait id="magic-resistance" amount="75"/>
    <trait id="horror"/>
    <trait id="special">Immune to the spells of casters below level 6</trait>
    <trait id="special">Gates in a demon, 70%: on d100, 1-80 a glabrezu and 81-100 a nalfeshnee</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="clay-golem" title="Clay Golem" ac="7" hd="10 (45 hp)" move="8" save="5" challenge="14"
           xp="2600" kinds="golem">
    <attack title="Fist" damage="3d10"/>
    <trait id="mindless"/>
    <trait id="needs-weapon" amount="1"/>
    <trait id="immune" against="edged spells"/>
    <trait id="special">Only earth spells affect it, and weakly, but Earthquake destroys it</trait>
    <trait id="special">Each round of combat adds 1% to its chance of going berserk</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="djinni" title="Djinni" aliases="genie" ac="5" hd="7+3" move="9" move-note="24 flying" save="9"
           challenge="9" xp="1100">
    <attack title="Fist or weapon" damage="2d8"/>
    <trait id="special">As a whirlwind 10 ft. wide, sweeps away those of 1 HD or less</trait>
    <trait id="special">Invisible at will; as a gas it neither attacks nor can be attacked</trait>
    <trait id="special">Makes illusions, which a touch ends</trait>
    <trait id="note">Creates food, wood, cloth and short-lived metal; carries 700 lb.</trait>
    <p>Any alignment.</p>
  </monster>

  <monster id="dretch" title="Dretch" ac="2" hd="4" move="9" save="13" challenge="6" xp="400" kinds="demon">
    <attack title="Claw" damage="1d4" count="2"/>
    <attack title="Bite" damage="1d6"/>
    <trait id="special">Stinking cloud once a day, 20 ft. radius: save, or be helpless for 1d4+1 rounds</trait>
    <trait id="special">Once a day each: teleports, darkens 10 ft. across, summons 1d4 giant rats</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="earth-elemental" title="Earth Elemental" ac="2" move="6" kinds="elemental">
    <variant hd="8" save="8" challenge="9" xp="1100"/>
    <variant hd="12" save="3" challenge="13" xp="2300"/>
    <variant hd="16" save="3" challenge="17" xp="3500"/>
    <attack title="Fist" damage="4d8"/>
    <trait id="needs-weapon" amount="1"/>
    <trait id="special">Does 1d6 less to foes who are not on earth or rock</trait>
    <trait id="note">Fells a castle wall in 1d4+4 rounds</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="efreeti" title="Efreeti" aliases="efreet" ac="2" hd="10" move="9" move-note="24 flying"
           save="5" challenge="12" xp="2000">
    <attack title="Fist or sword" damage="2d8"/>
    <trait id="special">Casts Wall of Fire</trait>
    <trait id="note">Carries 1,000 lb.</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="erinyes" title="Erinyes" ac="2" hd="6" move="12" move-note="24 flying" save="11" challenge="9"
           xp="1100" kinds="demon">
    <attack title="Bronze sword" damage="1d6"><trait id="paralysis"/></attack>
    <trait id="magic-resistance" amount="25"/>
    <trait id="immune" against="fire cold"/>
    <trait id="special">The sight of her causes fear, and her whip entangles; a save resists each</trait>
    <trait id="note">Sees the invisible, and locates objects</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="fire-elemental" title="Fire Elemental" ac="2" move="12" kinds="elemental">
    <variant hd="8" save="8" challenge="9" xp="1100"/>
    <variant hd="12" save="3" challenge="13" xp="2300"/>
    <variant hd="16" save="3" challenge="17" xp="3500"/>
    <attack title="Strike" damage="3d8"/>
    <trait id="needs-weapon" amount="1"/>
    <trait id="special">A hit sets fire to whatever burns, unless the item saves</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="flesh-golem" title="Flesh Golem" ac="9" hd="8 (40 hp)" move="8" save="4" challenge="12"
           xp="2000" kinds="golem">
    <attack title="Fist" damage="2d8" count="2"/>
    <trait id="mindless"/>
    <trait id="needs-weapon" amount="1"/>
    <trait id="immune" against="spells"/>
    <trait id="special">Lightning heals it by its damage; fire and cold slow it</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="glabrezu" title="Glabrezu" aliases="third-category demon" ac="-4" hd="10" move="9" save="5"
           challenge="15" xp="2900" kinds="demon">
    <attack title="Pincer" damage="2d6" count="2"/>
    <attack title="Claw" damage="1d3" count="2"/>
    <attack title="Bite" damage="1d6"/>
    <trait id="magic-resistance" amount="60"/>
    <trait id="immune" against="fire"/>
    <trait id="horror"/>
    <trait id="special">Darkness, 10 ft. radius; Polymorph Self; Fear and Levitate at will</trait>
    <trait id="special">Gates in a demon of category 1d4, 30%</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="hezrou" title="Hezrou" aliases="second-category demon" ac="-2" hd="9" move="9"
           move-note="14 flying" save="6" challenge="11" xp="1700" kinds="demon">
    <attack title="Claw" damage="1d3" count="2"/>
    <attack title="Bite" damage="4d4"/>
    <trait id="magic-resistance" amount="50"/>
    <trait id="immune" against="fire"/>
    <trait id="horror"/>
    <trait id="special">At will: Fear, Detect Invisibility, and Darkness in a 15 ft. radius</trait>
    <trait id="special">Gates in another hezrou, 20%</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="invisible-stalker" title="Invisible Stalker" ac="3" hd="8" move="12" move-note="flying"
           save="8" challenge="9" xp="1100">
    <attack title="Bite" damage="4d4"/>
    <trait id="special">Invisible</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="iron-golem" title="Iron Golem" ac="3" hd="16 (80 hp)" move="6" save="3" challenge="17"
           xp="3500" kinds="golem">
    <attack title="Weapon or fist" damage="4d10"/>
    <trait id="mindless"/>
    <trait id="needs-weapon" amount="3"/>
    <trait id="immune" against="spells"/>
    <trait id="special">Breathes poison gas in a 10 ft. radius</trait>
    <trait id="special">Fire heals it, and lightning slows it</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="lemure" title="Lemure" ac="7" hd="3" move="3" save="14" challenge="4" xp="120" kinds="demon">
    <attack title="Claw" damage="1d3"/>
    <trait id="regenerates" amount="1"/>
    <trait id="horror"/>
    <trait id="note">Only holy water destroys it for good</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="manes" title="Manes" ac="5" hd="1" move="5" save="18" challenge="2" xp="30" kinds="demon">
    <attack title="Claw" damage="1d2" count="2"/>
    <attack title="Bite" damage="1d4"/>
    <trait id="special">Takes half damage from weapons that are not magical</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="marilith" title="Marilith" aliases="fifth-category demon" ac="7" hd="7" move="12" save="9"
           challenge="13" xp="2300" kinds="demon">
    <attack title="Weapon" damage="1d8" count="6"/>
    <attack title="Tail" damage="1d8"/>
    <trait id="magic-resistance" amount="80"/>
    <trait id="needs-weapon" amount="1"/>
    <trait id="immune" against="fire"/>
    <trait id="horror"/>
    <trait id="special">After a hit, her tail does its damage without a roll</trait>
    <trait id="special">At will: Charm Person, Levitate and Polymorph Self</trait>
    <trait id="special">Gates in a demon, 50%: on d12, 1-3 a vrock, 4-6 a hezrou, 7-8 a glabrezu, 9-10 a nalfeshnee, 11 category 6, 12 a lord or prince</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="nalfeshnee" title="Nalfeshnee" aliases="fourth-category demon" ac="4" hd="7 (7d10 hp)"
           move="9" move-note="14 flying" save="9" challenge="12" xp="2000" kinds="demon">
    <attack title="Claw" damage="1d4" count="2"/>
    <attack title="Bite" damage="2d4"/>
    <trait id="magic-resistance" amount="65"/>
    <trait id="needs-weapon" amount="1"/>
    <trait id="immune" against="fire"/>
    <trait id="to-hit" bonus="2"/>
    <trait id="horror"/>
    <trait id="special">At will: Fear, Polymorph Self and Dispel Magic; a Symbol of discord once a day</trait>
    <trait id="special">Gates in a demon of category 1d6, 60%</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="orcus" title="Orcus" aliases="demon prince" ac="-6" hd="30 (125 hp)" move="18"
           move-note="24 flying" save="3" challenge="40" xp="10400" kinds="demon">
    <attack title="Fist" damage="3d6" count="2"/>
    <attack title="Tail sting" damage="2d6"><trait id="poison"/></attack>
    <attack title="Wand of Orcus" damage="2d6" instead="yes"><trait id="poison">Save or die</trait></attack>
    <trait id="magic-resistance" amount="75"/>
    <trait id="needs-weapon" amount="3"/>
    <trait id="immune" against="lightning poison"/>
    <trait id="horror"/>
    <trait id="special">Aura of fear, 60 ft. radius; a save resists it</trait>
    <trait id="special">Casts as a level 15 cleric and a level 12 magic-user</trait>
    <trait id="special">Commands 150 HD of undead as a level 15 cleric, and summons 100 HD a day</trait>
    <trait id="special">3 times a day summons 1 baalroch, 1d3 nalfeshnees or 1d4 mariliths</trait>
    <p>Chaotic. At will: Animate Dead, Charm Monster, Darkness, Dispel Magic, ESP, Fear, Lightning Bolt, Speak
      with Dead, Symbol and Wall of Fire. Feeblemind once a day, and telepathy to 100 ft. His wand is a +3
      mace that casts Animate Dead, Darkness and Fear 3 times a day, and Unholy Word 2 times.</p>
  </monster>

  <monster id="quasit" title="Quasit" ac="2" hd="3" move="14" save="14" challenge="7" xp="600" kinds="demon">
    <attack title="Claw" damage="1d2" count="2">
      <trait id="special">Poison: save, or lose 1 Dexterity for 2d6 rounds</trait>
    </attack>
    <attack title="Bite" damage="1d3"/>
    <trait id="magic-resistance" amount="25"/>
    <trait id="regenerates" amount="1"/>
    <trait id="special">Invisible at will; casts Fear once a day</trait>
    <trait id="note">Has 2 other forms</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="rakshasa" title="Rakshasa" ac="-4" hd="7" move="15" save="9" challenge="12" xp="2000">
    <attack title="Claw" damage="1d3" count="2"/>
    <attack title="Bite" damage="1d6"/>
    <trait id="needs-weapon" amount="1"/>
    <trait id="immune" against="spells">Immune to spells below level 8</trait>
    <trait id="special">Blessed crossbow bolts count as +3 against it</trait>
    <trait id="special">Casts magic-user spells (3, 2 and 1 by level) and 1 cleric spell</trait>
    <trait id="note">Appears in a friendly, illusory form</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="salamander" title="Salamander" ac="5" hd="7" move="9" save="9" challenge="8" xp="800">
    <attack title="Burning coils" damage="2d8+1d6"/>
    <attack title="Heated weapon" damage="1d6+1d6"/>
    <trait id="special">Its touch burns for 1d6, and its tail goes on crushing for 2d8 a round</trait>
    <trait id="note">Its tail has AC 3 [16]</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="stone-golem" title="Stone Golem" ac="5" hd="12 (60 hp)" move="6" save="3" challenge="16"
           xp="3200" kinds="golem">
    <attack title="Fist" damage="3d8"/>
    <trait id="mindless"/>
    <trait id="needs-weapon" amount="2"/>
    <trait id="immune" against="spells"/>
    <trait id="special">Fire slows it; Transmute Rock to Mud harms it, and the reverse heals it</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="succubus" title="Succubus" ac="9" hd="6" move="12" move-note="18 flying" save="11"
           challenge="9" xp="1100" kinds="demon">
    <attack title="Scratch" damage="1d3" count="2"/>
    <trait id="magic-resistance" amount="70"/>
    <trait id="needs-weapon" amount="1"/>
    <trait id="special">Her kiss drains 1 level</trait>
    <trait id="special">Darkness, 10 ft. across; at will: Charm Person, ESP, Clairaudience, Suggestion and any humanlike shape</trait>
    <trait id="special">Gates in a demon, 40%: a prince 5% of the time, otherwise a nalfeshnee (75%) or a baalroch</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="vrock" title="Vrock" aliases="first-category demon" ac="0" hd="8" move="12"
           move-note="18 flying" save="8" challenge="11" xp="1700" kinds="demon">
    <attack title="Beak" damage="1d6"/>
    <attack title="Foreclaw" damage="1d8" count="2"/>
    <attack title="Rear claw" damage="1d8" count="2"/>
    <trait id="magic-resistance" amount="50"/>
    <trait id="immune" against="fire"/>
    <trait id="horror"/>
    <trait id="special">Darkness, 5 ft. radius</trait>
    <trait id="special">Gates in another vrock, 10%</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="water-elemental" title="Water Elemental" ac="2" move="6" move-note="18 swimming"
           kinds="elemental">
    <variant hd="8" save="8" challenge="9" xp="1100"/>
    <variant hd="12" save="3" challenge="13" xp="2300"/>
    <variant hd="16" save="3" challenge="17" xp="3500"/>
    <attack title="Strike" damage="3d10"/>
    <trait id="needs-weapon" amount="1"/>
    <trait id="special">Does 1d6 less to foes who are not in water</trait>
    <trait id="note">Stays within 60 ft. of open water</trait>
    <trait id="note">Capsizes a boat, or a ship in 1d4+4 rounds, and wrecks a ship in 1 hour</trait>
    <p>Neutral.</p>
  </monster>
</rulebook>

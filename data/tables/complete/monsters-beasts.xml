<?xml version="1.0" encoding="UTF-8"?>
<!-- Fabulous beasts, oozes and plants. Open Game Content: see OGL.txt. -->
<rulebook>
  <monster id="basilisk" title="Basilisk" ac="4" hd="6" move="6" save="11" challenge="8" xp="800">
    <attack title="Bite" damage="1d10"/>
    <trait id="special">Its gaze petrifies; those who look away are at -4 to hit</trait>
    <trait id="special">A reflected gaze has a 10% chance to make it save or be petrified</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="bat-monster" title="Bat Monster" ac="6" hd="8" move="4" move-note="18 flying" save="8"
           challenge="9" xp="1100">
    <attack title="Bite" damage="2d8"/>
    <attack title="Claw" damage="1d6" count="2"/>
    <p>Neutral, or Chaotic if intelligent.</p>
  </monster>

  <monster id="black-pudding" title="Black Pudding" ac="6" hd="10" move="6" save="5" challenge="11" xp="1700"
           kinds="ooze">
    <attack title="Attack" damage="3d8"/>
    <trait id="mindless"/>
    <trait id="immune" against="cold"/>
    <trait id="special">Its acid destroys a weapon or armor up to chain in 1 hit and plate in 2; each magic plus lasts 1 hit more</trait>
    <trait id="special">Lightning splits it</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="blink-dog" title="Blink Dog" ac="5" hd="4" move="12" save="13" challenge="4" xp="120">
    <attack title="Bite" damage="1d6"/>
    <trait id="special">Teleports a short way and attacks at once, from behind 75% of the time</trait>
    <p>Lawful.</p>
  </monster>

  <monster id="bulette" title="Bulette" aliases="land shark" ac="-2" move="15">
    <variant hd="7" save="9" challenge="9" xp="1100"/>
    <variant hd="8" save="8" challenge="10" xp="1400"/>
    <variant hd="9" save="6" challenge="11" xp="1700"/>
    <variant hd="10" save="5" challenge="12" xp="2000"/>
    <attack title="Bite" damage="4d12"/>
    <attack title="Claw" damage="3d6" count="2"/>
    <trait id="special">Leaps to attack with 4 claws and no bite</trait>
    <trait id="special">Burrows to surprise its prey</trait>
    <trait id="special">AC 6 [13] under its raised crest, from behind</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="carrion-creeper" title="Carrion Creeper" ac="7" hd="2+4" move="12" save="14" challenge="4"
           xp="120">
    <attack title="Bite" damage="1"/>
    <attack title="Tentacle" count="6"><trait id="paralysis" lasts="2d6 × 10"/></attack>
    <trait id="note">Climbs walls</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="ceiling-lurker" title="Ceiling Lurker" ac="6" hd="10" move="1" move-note="7 flying" save="5"
           challenge="10" xp="1400">
    <attack title="Crush" damage="1d6"/>
    <trait id="surprises" amount="4"/>
    <trait id="special">A hit enfolds the victim, who takes 1d6 a round and suffocates in 1d4+1 rounds</trait>
    <trait id="note">Spotted 10% of the time; in place of surprise it may win initiative 65% of the time</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="chimera" title="Chimera" ac="4" hd="9" move="9" move-note="18 flying" save="6" challenge="11"
           xp="1700">
    <attack title="Claw" damage="1d3" count="2"/>
    <attack title="Goat horn" damage="1d4" count="2"/>
    <attack title="Lion bite" damage="2d4"/>
    <attack title="Dragon bite" damage="3d4"/>
    <trait id="breath" amount="3d8" against="fire" save="half">Breathes fire 50 ft. for 3d8, 3 times a day; save for half</trait>
    <p>Chaotic, sometimes Neutral.</p>
  </monster>

  <monster id="cockatrice" title="Cockatrice" ac="6" hd="5" move="6" move-note="18 flying" save="12"
           challenge="7" xp="600">
    <attack title="Bite" damage="1d6"><trait id="petrifies"/></attack>
    <p>Neutral.</p>
  </monster>

  <monster id="doppelganger" title="Doppelganger" ac="5" hd="4" move="9" save="13" challenge="5" xp="240">
    <attack title="Claw" damage="1d12"/>
    <trait id="immune" against="sleep charm"/>
    <trait id="save-bonus" bonus="8" against="spells wands staves">Saves on 5 against any magic</trait>
    <trait id="note">Mimics any person, and breaks a Wizard Lock</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="gargoyle" title="Gargoyle" ac="5" hd="4" move="9" move-note="15 flying" save="13"
           challenge="6" xp="400">
    <attack title="Claw" damage="1d3" count="2"/>
    <attack title="Bite" damage="1d4"/>
    <attack title="Horn" damage="1d6"/>
    <trait id="needs-weapon" amount="1"/>
    <p>Chaotic.</p>
  </monster>

  <monster id="gelatinous-cube" title="Gelatinous Cube" ac="8" hd="4" move="6" save="13" challenge="5"
           xp="240" kinds="ooze">
    <attack title="Attack" damage="2d4"><trait id="paralysis" lasts="60"/></attack>
    <trait id="mindless"/>
    <trait id="immune" against="lightning cold"/>
    <p>Neutral.</p>
  </monster>

  <monster id="gorgon" title="Gorgon" ac="2" hd="8" move="12" save="8" challenge="10" xp="1400">
    <attack title="Gore" damage="2d6"/>
    <trait id="special">Its breath reaches 60 ft.: save, or be petrified</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="green-slime" title="Green Slime" hd="1 hp" kinds="ooze">
    <trait id="special">Metal or living matter that touches it must save, or turn to slime</trait>
    <trait id="note">Cure Disease halts it; fire or great cold kills it</trait>
    <trait id="mindless"/>
    <p ruling="yes">The book gives it no armor class or hit dice. Its one hit point is a marker, to strike off
      when it is destroyed.</p>
  </monster>

  <monster id="grey-ooze" title="Grey Ooze" aliases="gray ooze" ac="8" hd="3" move="1" save="14"
           challenge="5" xp="240" kinds="ooze">
    <attack title="Strike" damage="2d6"/>
    <trait id="mindless"/>
    <trait id="immune" against="spells fire cold blunt"/>
    <trait id="special">A metal weapon or armor that touches it must save, or be ruined</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="griffon" title="Griffon" aliases="griffin" ac="3" hd="7" move="12" move-note="27 flying"
           save="9" challenge="8" xp="800">
    <attack title="Claw" damage="1d4" count="2"/>
    <attack title="Bite" damage="2d8"/>
    <p>Neutral.</p>
  </monster>

  <monster id="guardian-naga" title="Guardian Naga" ac="5" hd="11" move="18" save="4" challenge="13"
           xp="2300">
    <attack title="Bite" damage="1d6"><trait id="poison"/></attack>
    <trait id="special">Can spit its poison</trait>
    <trait id="special">After a hit, its coils do 1d8 a round</trait>
    <trait id="special">Casts cleric spells: 2, 2, 1 and 1 of levels 1 to 4</trait>
    <p>Lawful.</p>
  </monster>

  <monster id="harpy" title="Harpy" aliases="harpies" ac="7" hd="3" move="6" move-note="18 flying" save="14"
           challenge="4" xp="120">
    <attack title="Talon" damage="1d3" count="2"/>
    <attack title="Weapon" damage="1d6"/>
    <trait id="special">Her song lures, and her touch acts as Charm Person; a save resists each</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="hell-hound" title="Hell Hound" ac="4" move="12">
    <variant hd="4" save="13" challenge="5" xp="240"/>
    <variant hd="5" save="12" challenge="6" xp="400"/>
    <variant hd="6" save="11" challenge="7" xp="600"/>
    <variant hd="7" save="9" challenge="8" xp="800"/>
    <attack title="Bite" damage="1d6"/>
    <trait id="breath" amount="2" per-level="yes" against="fire" save="half">Breathes fire 10 ft. each round, for 2 per hit die; save for half</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="hippogriff" title="Hippogriff" ac="5" hd="3+1" move="18" move-note="24 flying" save="14"
           challenge="4" xp="120">
    <attack title="Claw" damage="1d6" count="2"/>
    <attack title="Bite" damage="1d10"/>
    <p>Neutral.</p>
  </monster>

  <monster id="hydra" title="Hydra" ac="5" move="9">
    <variant hd="5" save="12" challenge="7" xp="600"/>
    <variant hd="6" save="11" challenge="8" xp="800"/>
    <variant hd="7" save="9" challenge="9" xp="1100"/>
    <variant hd="8" save="8" challenge="10" xp="1400"/>
    <variant hd="9" save="6" challenge="11" xp="1700"/>
    <variant hd="10" save="5" challenge="12" xp="2000"/>
    <variant hd="11" save="4" challenge="13" xp="2300"/>
    <variant hd="12" save="3" challenge="14" xp="2600"/>
    <attack title="Bite" damage="1d6"/>
    <trait id="heads"/>
    <trait id="special">Each head has 1 HD, and the body as many as there are heads; it dies with its body or its last head</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="manticore" title="Manticore" ac="4" hd="6+1" move="12" move-note="18 flying" save="11"
           challenge="8" xp="800">
    <attack title="Claw" damage="1d3" count="2"/>
    <attack title="Bite" damage="1d8"/>
    <attack title="Tail spike" damage="1d6" count="6" instead="yes" missile="yes"/>
    <trait id="note">Has 24 spikes, which fly 180 ft.</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="medusa" title="Medusa" ac="8" hd="4" move="9" save="11" challenge="8" xp="800">
    <attack title="Weapon" damage="1d4"/>
    <attack title="Snakes"><trait id="poison"/></attack>
    <trait id="special">Her gaze petrifies</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="minotaur" title="Minotaur" ac="6" hd="6" move="12" save="11" challenge="6" xp="400">
    <attack title="Head butt" damage="2d4"/>
    <attack title="Bite" damage="1d3"/>
    <attack title="Weapon" damage="1d8"/>
    <trait id="note">Is never lost in a maze</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="ochre-jelly" title="Ochre Jelly" ac="8" hd="5" move="3" save="11" challenge="6" xp="400"
           kinds="ooze">
    <attack title="Acid-laden strike" damage="3d4"/>
    <trait id="mindless"/>
    <trait id="special">Lightning splits it</trait>
    <trait id="note">Dissolves those it kills, who cannot be raised</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="owlbear" title="Owlbear" ac="5" hd="5" move="12" save="12" challenge="5" xp="240">
    <attack title="Claw" damage="1d6" count="2"/>
    <attack title="Bite" damage="2d6"/>
    <trait id="special">Hugs for 2d8 more when a claw rolls a natural 18 or better</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="pegasus" title="Pegasus" aliases="pegasi" ac="6" hd="2+2" move="24" move-note="48 flying"
           save="13" challenge="4" xp="120">
    <attack title="Hoof" damage="1d8" count="2"/>
    <p>Lawful.</p>
  </monster>

  <monster id="piercer" title="Piercer" ac="3" move="1">
    <variant hd="1" save="17" challenge="1" xp="15" damage="1d6"/>
    <variant hd="2" save="16" challenge="2" xp="30" damage="2d6"/>
    <variant hd="3" save="14" challenge="3" xp="60" damage="3d6"/>
    <variant hd="4" save="13" challenge="4" xp="120" damage="4d6"/>
    <attack title="Drop" damage="1d6"/>
    <trait id="special">Attacks by dropping from the ceiling</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="purple-worm" title="Purple Worm" ac="6" hd="15" move="9" save="3" challenge="17" xp="3500">
    <attack title="Bite" damage="2d12"/>
    <attack title="Sting" damage="1d8"><trait id="poison"/></attack>
    <trait id="horror"/>
    <trait id="special">Swallows anything up to a horse on a roll 4 over the number needed, or double it</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="sea-monster" title="Sea Monster" ac="2" hd="30" move="0" move-note="18 swimming" save="3"
           challenge="30" xp="12900">
    <attack title="Bite" damage="4d10"/>
    <trait id="special">Swallows its prey on a natural 20, or a roll 4 over the number needed</trait>
    <trait id="note">The swallowed die in 1 hour, and are digested in 1 day</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="sea-serpent" title="Sea Serpent" ac="6" hd="15" move="0" move-note="20 swimming" save="3"
           challenge="17" xp="3500">
    <attack title="Bite" damage="2d12"/>
    <trait id="special">Swallows its prey on a natural 20, or a roll 4 over the number needed</trait>
    <trait id="note">The swallowed die in 1 hour, and are digested in 1 day</trait>
    <trait id="note">A venomous one is challenge level 19, for 4,100 XP</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="shambling-mound" title="Shambling Mound" ac="1" move="6" kinds="plant">
    <variant hd="7" save="9" challenge="10" xp="1400"/>
    <variant hd="8" save="8" challenge="11" xp="1700"/>
    <variant hd="9" save="6" challenge="12" xp="2000"/>
    <variant hd="10" save="5" challenge="13" xp="2300"/>
    <variant hd="11" save="4" challenge="14" xp="2600"/>
    <variant hd="12" save="3" challenge="15" xp="2900"/>
    <attack title="Fist" damage="2d8" count="2"/>
    <trait id="immune" against="fire"/>
    <trait id="half-damage"/>
    <trait id="half-damage" against="cold"/>
    <trait id="special">Lightning adds 1 HD to it</trait>
    <trait id="special">If both fists hit, the victim suffocates in 2d4 rounds</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="shrieker" title="Shrieker" ac="7" hd="2+2" move="1" save="14" challenge="3" xp="60"
           kinds="plant">
    <trait id="mindless"/>
    <trait id="special">Its shriek does 1 damage a round within 30 ft.; a save applies</trait>
    <trait id="note">Shrieks at light within 30 ft. or movement within 10 ft., and draws wandering monsters</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="slithering-tracker" title="Slithering Tracker" ac="5" hd="4" move="12" save="13" challenge="6"
           xp="400">
    <trait id="special">Its victim must save or be paralyzed, lose 20% of their hit points a turn, and die in 5 turns</trait>
    <trait id="note">Attacks only sleepers, unless it is starving (5%)</trait>
    <trait id="note">Spotted 10% of the time; slips through cracks</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="spirit-naga" title="Spirit Naga" ac="5" hd="9" move="12" save="6" challenge="13" xp="2300">
    <attack title="Bite" damage="1d3"><trait id="poison"/></attack>
    <trait id="special">Its gaze acts as Charm Person</trait>
    <trait id="special">Casts magic-user spells (4, 2 and 1 by level) and cleric spells (2 and 1)</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="stirge" title="Stirge" ac="7" hd="1+1" move="3" move-note="18 flying" save="17" challenge="1"
           xp="15">
    <attack title="Sting" damage="1d3"/>
    <trait id="to-hit" bonus="2"/>
    <trait id="special">After a hit, drains 1d4 a round</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="trapper-beast" title="Trapper Beast" ac="3" move="1">
    <variant hd="10" save="5" challenge="11" xp="1700"/>
    <variant hd="11" save="4" challenge="12" xp="2000"/>
    <variant hd="12" save="3" challenge="13" xp="2300"/>
    <attack title="Enfold"><trait id="special">Wraps up to 4 victims, who die in 7 rounds</trait></attack>
    <trait id="immune" against="cold"/>
    <trait id="half-damage" against="fire"/>
    <p>Neutral.</p>
  </monster>

  <monster id="treant" title="Treant" ac="2" move="12" kinds="plant">
    <variant hd="7" save="9" challenge="7" xp="600" damage="2d6"/>
    <variant hd="8" save="8" challenge="8" xp="800" damage="2d6"/>
    <variant hd="9" save="6" challenge="9" xp="1100" damage="3d6"/>
    <variant hd="10" save="5" challenge="10" xp="1400" damage="3d6"/>
    <variant hd="11" save="4" challenge="11" xp="1700" damage="4d6"/>
    <variant hd="12" save="3" challenge="12" xp="2000" damage="4d6"/>
    <attack title="Strike" damage="2d6" count="2"/>
    <trait id="special">Wakes up to 2 trees within 60 ft., which move at 3</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="unicorn" title="Unicorn" ac="2" hd="4" move="24" save="13" challenge="5" xp="240">
    <attack title="Hoof" damage="1d8" count="2"/>
    <attack title="Horn" damage="1d8"/>
    <trait id="magic-resistance" amount="25"/>
    <trait id="special">Does double damage on a charge</trait>
    <trait id="special">Teleports 360 ft. once a day, with its rider</trait>
    <p>Lawful.</p>
  </monster>

  <monster id="water-naga" title="Water Naga" ac="5" hd="7" move="12" move-note="20 swimming" save="9"
           challenge="10" xp="1400">
    <attack title="Bite" damage="1d4"><trait id="poison"/></attack>
    <trait id="special">Casts magic-user spells: 4, 2 and 1 of levels 1 to 3</trait>
    <p>Any alignment.</p>
  </monster>

  <monster id="will-o-the-wisp" title="Will-o’-the-Wisp" ac="-8" hd="9" move="18" save="6" challenge="10"
           xp="1400">
    <attack title="Shock" damage="2d6"/>
    <trait id="note">Changes its shape and brightness, to lure travelers into danger</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="worg" title="Worg" aliases="warg" ac="6" hd="4" move="18" save="13" challenge="4" xp="120">
    <attack title="Bite" damage="1d6+1"/>
    <p>Chaotic.</p>
  </monster>

  <monster id="wyvern" title="Wyvern" ac="3" hd="8" move="6" move-note="24 flying" save="8" challenge="9"
           xp="1100">
    <attack title="Sting" damage="1d6"><trait id="poison"/></attack>
    <attack title="Bite" damage="2d8" instead="yes"/>
    <trait id="special">Attacks once a round: 60% with its sting, otherwise with its bite</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="yellow-mold" title="Yellow Mold" hd="1 hp" move="0" challenge="3" xp="60">
    <trait id="special">If struck, 50% to puff spores 10 ft. across: save or die</trait>
    <trait id="special">Its acid does 1d6 to whoever touches it</trait>
    <trait id="note">Fire destroys it</trait>
    <trait id="mindless"/>
    <p ruling="yes">The book gives it no armor class or hit dice. Its one hit point is a marker, to strike off
      when it is destroyed.</p>
  </monster>

  <monster id="yeti" title="Yeti" ac="6" hd="5" move="14" save="12" challenge="7" xp="600">
    <attack title="Fist" damage="1d6" count="2"/>
    <trait id="immune" against="cold"/>
    <trait id="special">If both fists hit, hugs for 2d8 more; the victim must save, or be paralyzed and hit without a roll for 1d3 rounds</trait>
    <p>Chaotic.</p>
  </monster>
</rulebook>

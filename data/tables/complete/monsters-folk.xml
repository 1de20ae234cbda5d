<?xml version="1.0" encoding="UTF-8"?>
<!-- People, humanoids, giants and lycanthropes. Open Game Content: see OGL.txt. -->
<rulebook>
  <monster id="bandit" title="Bandit" aliases="brigand, pirate" ac="7" hd="1" move="12" save="17"
           challenge="1" xp="15" kinds="person">
    <attack title="Weapon" damage="1d8"/>
    <p>Chaotic.</p>
  </monster>

  <monster id="berserker" title="Berserker" ac="7" hd="1" move="12" save="17" challenge="2" xp="30"
           kinds="person">
    <attack title="Weapon" damage="1d8"/>
    <trait id="to-hit" bonus="2"/>
    <p>Neutral or Chaotic.</p>
  </monster>

  <monster id="bugbear" title="Bugbear" ac="5" hd="3+1" move="9" save="14" challenge="4" xp="120">
    <attack title="Bite" damage="2d4"/>
    <trait id="surprises" amount="3"/>
    <p>Chaotic. It may use a weapon in place of its bite.</p>
  </monster>

  <monster id="centaur" title="Centaur" ac="5" hd="4" move="18" save="13" challenge="5" xp="240">
    <attack title="Kick" damage="1d6" count="2"/>
    <trait id="special">Also attacks with a weapon</trait>
    <trait id="note">AC 4 [15] with a shield</trait>
    <p>Any alignment, but usually Neutral.</p>
  </monster>

  <monster id="cloud-giant" title="Cloud Giant" ac="4" move="15" save="3" challenge="13" xp="2300"
           kinds="giant">
    <variant hd="12+1"/>
    <variant hd="12+2"/>
    <variant hd="12+3"/>
    <variant hd="12+4"/>
    <attack title="Weapon" damage="6d6"/>
    <attack title="Boulder" damage="6d6" instead="yes" missile="yes"/>
    <trait id="note">Has a keen sense of smell</trait>
    <p>Chaotic, sometimes Neutral.</p>
  </monster>

  <monster id="dryad" title="Dryad" ac="9" hd="2" move="12" save="16" challenge="3" xp="60" kinds="person">
    <attack title="Wooden dagger" damage="1d4"/>
    <trait id="special">Casts Charm Person, at -2 to the save</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="dwarf" title="Dwarf" aliases="dwarves" ac="4" hd="1" move="6" save="17" challenge="1" xp="15"
           kinds="person">
    <attack title="War hammer" damage="1d4+1"/>
    <trait id="note">Reads stonework; soldiers have 8 HP</trait>
    <p>Lawful.</p>
  </monster>

  <monster id="elf" title="Elf" aliases="elves" ac="5" hd="1+1" move="12" save="17" challenge="1" xp="15"
           kinds="person">
    <attack title="Sword" damage="1d8"/>
    <attack title="Arrow" damage="1d6" count="2" instead="yes" missile="yes"/>
    <trait id="note">Warriors have 9 HP</trait>
    <p>Lawful, sometimes Neutral.</p>
  </monster>

  <monster id="fire-giant" title="Fire Giant" ac="4" move="12" save="4" challenge="12" xp="2000"
           kinds="giant">
    <variant hd="11+1"/>
    <variant hd="11+2"/>
    <variant hd="11+3"/>
    <variant hd="11+4"/>
    <attack title="Weapon" damage="5d6"/>
    <attack title="Boulder" damage="5d6" instead="yes" missile="yes"/>
    <trait id="immune" against="fire"/>
    <p>Chaotic, sometimes Neutral.</p>
  </monster>

  <monster id="frost-giant" title="Frost Giant" ac="4" move="12" save="5" challenge="11" xp="1700"
           kinds="giant">
    <variant hd="10+1"/>
    <variant hd="10+2"/>
    <variant hd="10+3"/>
    <variant hd="10+4"/>
    <attack title="Weapon" damage="4d6"/>
    <attack title="Boulder" damage="4d6" instead="yes" missile="yes"/>
    <trait id="immune" against="cold"/>
    <p>Chaotic, sometimes Neutral.</p>
  </monster>

  <monster id="gnoll" title="Gnoll" ac="5" hd="2" move="9" save="16" challenge="2" xp="30" kinds="person">
    <attack title="Bite" damage="2d4"/>
    <attack title="Weapon" damage="1d10" instead="yes"/>
    <p>Chaotic.</p>
  </monster>

  <monster id="goblin" title="Goblin" ac="6" hd="1d6 hp" move="9" save="18" challenge="B" xp="10"
           kinds="person goblin">
    <attack title="Weapon" damage="1d6"/>
    <trait id="special">-1 to hit in sunlight</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="hill-giant" title="Hill Giant" ac="4" hd="8" move="12" save="8" challenge="9" xp="1100"
           kinds="giant">
    <attack title="Weapon" damage="2d8"/>
    <attack title="Boulder" damage="2d8" instead="yes" missile="yes"/>
    <p>Chaotic.</p>
  </monster>

  <monster id="hobgoblin" title="Hobgoblin" ac="5" hd="1+1" move="9" save="17" challenge="1" xp="15"
           kinds="person goblin">
    <attack title="Weapon" damage="1d8"/>
    <p>Chaotic.</p>
  </monster>

  <monster id="kobold" title="Kobold" ac="7" hd="1d4 hp" move="6" save="18" challenge="A" xp="5"
           kinds="person goblin">
    <attack title="Weapon" damage="1d6"/>
    <trait id="special">-1 when fighting above ground</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="lizardman" title="Lizardman" aliases="lizardmen, lizard man" ac="5" hd="2+1" move="6"
           move-note="12 swimming" save="16" challenge="2" xp="30" kinds="person">
    <attack title="Claw" damage="1d3" count="2"/>
    <attack title="Bite" damage="1d8"/>
    <trait id="note">Holds its breath for 1 hour or more; some breathe water</trait>
    <p>Usually Chaotic.</p>
  </monster>

  <monster id="merman" title="Merman" aliases="mermen, mermaid" ac="7" hd="1" move="1"
           move-note="18 swimming" save="17" challenge="1" xp="15" kinds="person">
    <attack title="Weapon" damage="1d6"/>
    <trait id="note">Breathes water</trait>
    <p>Any alignment.</p>
  </monster>

  <monster id="nixie" title="Nixie" ac="7" hd="1" move="6" move-note="12 swimming" save="18" challenge="B"
           xp="10" kinds="person">
    <attack title="Weapon" damage="1d6"/>
    <trait id="special">1 in 10 casts Charm Person, at -2 to the save, for 1 year</trait>
    <trait id="note">Dispel Magic breaks the charm 75% of the time, or 25% once the victim is in the water</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="normal-human" title="Normal Human" aliases="peasant, villager" ac="9" hd="1d6 hp" move="12"
           save="18" challenge="B" xp="10" kinds="person">
    <attack title="Weapon" damage="1d6"/>
    <p>Any alignment.</p>
  </monster>

  <monster id="ogre" title="Ogre" ac="5" hd="4+1" move="9" save="13" challenge="4" xp="120" kinds="giant">
    <attack title="Weapon" damage="1d10"/>
    <p>Chaotic.</p>
  </monster>

  <monster id="ogre-mage" title="Ogre Mage" aliases="ogre magi" ac="4" hd="5+4" move="12"
           move-note="18 flying" save="12" challenge="7" xp="600" kinds="giant">
    <attack title="Weapon" damage="1d12"/>
    <trait id="regenerates" amount="1"/>
    <trait id="special">Cone of frost, 60 by 30 ft., for 8d6; a save applies</trait>
    <trait id="special">Casts Invisibility and Darkness (10 ft. radius), and Sleep and Charm Person once a day</trait>
    <trait id="note">Can take human form</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="orc" title="Orc" ac="6" hd="1" move="12" save="17" challenge="1" xp="15"
           kinds="person goblin orc">
    <attack title="Spear" damage="1d6"/>
    <attack title="Scimitar" damage="1d8" instead="yes"/>
    <trait id="special">-1 in sunlight</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="sergeant-at-arms" title="Sergeant-at-Arms" ac="5" hd="3" move="12" save="17" challenge="3"
           xp="60" kinds="person">
    <attack title="Weapon" damage="1d8"/>
    <trait id="note">Leads 1d6+5 soldiers</trait>
    <p>Any alignment.</p>
  </monster>

  <monster id="soldier" title="Soldier" aliases="guard, man-at-arms" ac="7" hd="1" move="12" save="17"
           challenge="1" xp="15" kinds="person">
    <attack title="Weapon" damage="1d8"/>
    <p>Any alignment.</p>
  </monster>

  <monster id="stone-giant" title="Stone Giant" ac="0" hd="9" move="12" save="6" challenge="10" xp="1400"
           kinds="giant">
    <attack title="Club" damage="3d6"/>
    <attack title="Boulder" damage="3d6" instead="yes" missile="yes"/>
    <p>Chaotic, sometimes Neutral.</p>
  </monster>

  <monster id="storm-giant" title="Storm Giant" ac="1" hd="15" move="15" save="3" challenge="16" xp="3200"
           kinds="giant">
    <attack title="Weapon" damage="7d6"/>
    <attack title="Boulder" damage="7d6" instead="yes" missile="yes"/>
    <trait id="special">Casts Control Weather</trait>
    <p>Neutral, sometimes Lawful or Chaotic.</p>
  </monster>

  <monster id="titan" title="Titan" ac="2" move="21" save="3">
    <variant hd="17" challenge="19" xp="4100"/>
    <variant hd="18" challenge="20" xp="4400"/>
    <variant hd="19" challenge="21" xp="4700"/>
    <variant hd="20" challenge="22" xp="5000"/>
    <variant hd="21" challenge="23" xp="5300"/>
    <variant hd="22" challenge="24" xp="5600"/>
    <attack title="Weapon" damage="7d6"/>
    <trait id="special">Casts 2 magic-user and 2 cleric spells of each level from 1 to 7</trait>
    <trait id="note">Some have an AC as good as -3 [22]</trait>
    <p>Any alignment.</p>
  </monster>

  <monster id="troll" title="Troll" ac="4" hd="6+3" move="12" save="11" challenge="8" xp="800" kinds="giant">
    <attack title="Claw" damage="1d4" count="2"/>
    <attack title="Bite" damage="1d8"/>
    <trait id="regenerates" amount="3"/>
    <trait id="special">Only fire or acid kills it for good</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="werebear" title="Werebear" ac="2" hd="6" move="9" save="9" challenge="8" xp="800"
           kinds="lycanthrope">
    <attack title="Claw" damage="1d3" count="2"/>
    <attack title="Bite" damage="2d4"/>
    <trait id="needs-weapon" amount="1" against="silver"/>
    <trait id="special">Hugs for 2d8 more when a claw rolls a natural 18 or better</trait>
    <trait id="note">Infects a victim whom it brings below 50% of their hit points</trait>
    <p>Neutral or Chaotic.</p>
  </monster>

  <monster id="wereboar" title="Wereboar" ac="4" hd="5" move="12" save="12" challenge="6" xp="400"
           kinds="lycanthrope">
    <attack title="Bite" damage="2d6"/>
    <trait id="needs-weapon" amount="1" against="silver"/>
    <trait id="note">Infects a victim whom it brings below 50% of their hit points</trait>
    <p>Neutral or Chaotic.</p>
  </monster>

  <monster id="wererat" title="Wererat" ac="6" hd="3" move="12" save="14" challenge="4" xp="120"
           kinds="lycanthrope">
    <attack title="Bite" damage="1d3"/>
    <attack title="Weapon" damage="1d6"/>
    <trait id="needs-weapon" amount="1" against="silver"/>
    <trait id="surprises" amount="4"/>
    <trait id="special">Controls rats</trait>
    <trait id="note">Infects a victim whom it brings below 50% of their hit points</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="weretiger" title="Weretiger" ac="3" hd="5" move="12" save="11" challenge="7" xp="600"
           kinds="lycanthrope">
    <attack title="Claw" damage="1d4" count="2"/>
    <attack title="Bite" damage="1d10"/>
    <trait id="needs-weapon" amount="1" against="silver"/>
    <trait id="note">Infects a victim whom it brings below 50% of their hit points</trait>
    <p>Neutral or Chaotic.</p>
  </monster>

  <monster id="werewolf" title="Werewolf" aliases="werewolves" ac="5" hd="4" move="12" save="13"
           challenge="5" xp="240" kinds="lycanthrope">
    <attack title="Bite" damage="2d4"/>
    <trait id="needs-weapon" amount="1" against="silver"/>
    <trait id="note">Wolfsbane repels it</trait>
    <trait id="note">Infects a victim whom it brings below 50% of their hit points</trait>
    <p>Usually Chaotic.</p>
  </monster>
</rulebook>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Monsters, A to G. Open Game Content: see OGL.txt. -->
<rulebook>
  <monster id="air-elemental" title="Air Elemental" ac="2" hd="8" move="36" move-note="flying"
           challenge="9" xp="1100" kinds="elemental">
    <attack title="Strike" damage="2d6"/>
    <variant hd="8" challenge="9" xp="1100"/>
    <variant hd="12" challenge="13" xp="2300"/>
    <variant hd="16" challenge="17" xp="3500"/>
    <trait id="special">Becomes a whirlwind 30 feet wide and 100 tall, which hurls foes of 1 hit die or less to near-certain death</trait>
    <p>A living gale.</p>
  </monster>

  <monster id="balor" title="Balor" ac="2" hd="9" move="6" move-note="15 flying" challenge="10"
           xp="1400" kinds="demon" aliases="demon, baalroch">
    <attack title="Sword or whip" damage="2d6"/>
    <trait id="magic-resistance" amount="75"/>
    <trait id="horror"/>
    <trait id="special">Immune to the spells of casters below level 6</trait>
    <trait id="special">Its whip drags the victim into its flames, for 3d6</trait>
    <p>A towering demon, wreathed in flame.</p>
  </monster>

  <monster id="bandit" title="Bandit" ac="7" hd="1" move="12" challenge="1" xp="15" kinds="person"
           aliases="brigand, pirate, human">
    <attack title="Weapon" damage="1d6"/>
    <p>A robber of the roads.</p>
  </monster>

  <monster id="banshee" title="Banshee" ac="0" hd="7" move="12" challenge="11" xp="1700">
    <attack title="Claw" damage="1d6"/>
    <trait id="needs-weapon" amount="1" against="silver"/>
    <trait id="magic-resistance" amount="49"/>
    <trait id="immune" against="sleep charm"/>
    <trait id="turned-as" amount="9"/>
    <trait id="horror"/>
    <trait id="special">Shrieks once a day: save, or die in 2d6 rounds</trait>
    <trait id="note">Crossing running water ends its magic resistance for 3d6 hours</trait>
    <p>
      A wailing spirit whose cry foretells a death, and brings it. The referee decides whether it is
      undead.
    </p>
  </monster>

  <monster id="basilisk" title="Basilisk" ac="4" hd="6" move="6" challenge="8" xp="800">
    <attack title="Bite" damage="1d6"/>
    <trait id="special">Its gaze turns to stone, unless the victim saves</trait>
    <trait id="special">Foes who look away are −4 to hit</trait>
    <trait id="special">Its reflected gaze has a 10% chance to make it save or turn to stone</trait>
    <p>A sluggish lizard that lairs among statues of its visitors.</p>
  </monster>

  <monster id="berserker" title="Berserker" ac="7" hd="1+2" move="12" challenge="2" xp="30"
           kinds="person" aliases="human">
    <attack title="Weapon" damage="1d6"/>
    <trait id="to-hit" bonus="2"/>
    <p>A warrior in a battle frenzy.</p>
  </monster>

  <monster id="black-dragon" title="Black Dragon" ac="2" hd="6" move="12" move-note="24 flying"
           challenge="8" xp="800" kinds="dragon">
    <attack title="Bite" damage="1d6+2"/>
    <variant hd="6" challenge="8" xp="800"/>
    <variant hd="7" challenge="9" xp="1100"/>
    <variant hd="8" challenge="10" xp="1400"/>
    <trait id="aged" table="dragon-age"/>
    <trait id="breath" against="acid" save="half"/>
    <trait id="note">Spits a line of acid, 60 feet by 5</trait>
    <p>A sly dragon of the marshes.</p>
  </monster>

  <monster id="black-pudding" title="Black Pudding" ac="6" hd="10" move="6" challenge="11"
           xp="1700" aliases="ooze, slime">
    <attack title="Strike" damage="1d6"/>
    <trait id="mindless"/>
    <trait id="immune" against="cold"/>
    <trait id="special">One hit dissolves a weapon or chain mail, and two dissolve plate; each magical plus lasts one more</trait>
    <trait id="special">Lightning splits it in two</trait>
    <p>A creeping mass of black acid.</p>
  </monster>

  <monster id="blink-dog" title="Blink Dog" ac="5" hd="6" move="12" challenge="4" xp="120">
    <attack title="Bite" damage="1d6"/>
    <trait id="special">Teleports a short way and attacks at once, 75% of the time from behind</trait>
    <p>A clever pack hound that flickers from place to place.</p>
  </monster>

  <monster id="blue-dragon" title="Blue Dragon" ac="2" hd="8" move="12" move-note="24 flying"
           challenge="10" xp="1400" kinds="dragon">
    <attack title="Bite" damage="2d6"/>
    <variant hd="8" challenge="10" xp="1400"/>
    <variant hd="9" challenge="11" xp="1700"/>
    <variant hd="10" challenge="12" xp="2000"/>
    <trait id="aged" table="dragon-age"/>
    <trait id="breath" against="lightning" save="half"/>
    <trait id="note">Spits a line of lightning, 100 feet by 5</trait>
    <p>A proud dragon that smells of storms.</p>
  </monster>

  <monster id="bugbear" title="Bugbear" ac="5" hd="3+1" move="9" challenge="3" xp="60"
           kinds="goblin">
    <attack title="Weapon or bite" damage="1d6"/>
    <trait id="surprises" amount="3"/>
    <p>A big, shaggy cousin of the goblin, and very quiet for its size.</p>
  </monster>

  <monster id="centaur" title="Centaur" ac="5" hd="4" move="18" challenge="5" xp="240">
    <attack title="Weapon or kick" damage="1d6"/>
    <trait id="note">Armor class is 1 better with a shield</trait>
    <p>Half human and half horse, and wary of strangers.</p>
  </monster>

  <monster id="chimera" title="Chimera" ac="4" hd="9" move="12" move-note="18 flying"
           challenge="11" xp="1700">
    <attack title="Bite" damage="1d6" count="3"/>
    <trait id="breath" amount="3d8" against="fire" save="half"/>
    <trait id="note">Its fire reaches 50 feet</trait>
    <p>A winged beast with the heads of a goat, a lion and a dragon.</p>
  </monster>

  <monster id="cloud-giant" title="Cloud Giant" ac="4" hd="12+2" move="15" challenge="13" xp="2300"
           kinds="giant">
    <attack title="Weapon" damage="3d6"/>
    <attack title="Boulder" damage="6d6" instead="yes" missile="yes"/>
    <trait id="note">Has a keen sense of smell</trait>
    <p>A lord of the high peaks.</p>
  </monster>

  <monster id="cockatrice" title="Cockatrice" ac="6" hd="5" move="6" move-note="18 flying"
           challenge="7" xp="600">
    <attack title="Bite" damage="1d6"><trait id="petrifies"/></attack>
    <p>A rooster with the wings of a bat and the tail of a snake.</p>
  </monster>

  <monster id="dark-elf" title="Dark Elf" ac="5" hd="2" move="12" challenge="2" xp="30"
           kinds="person">
    <attack title="Short sword" damage="1d6"/>
    <attack title="Light crossbow" damage="1d6" instead="yes" missile="yes">
      <trait id="paralysis" lasts="10"/>
    </attack>
    <trait id="surprises" amount="4"/>
    <trait id="save-bonus" bonus="5" against="wands spells staves"/>
    <p>An elf of the lightless deeps.</p>
  </monster>

  <monster id="death-knight" title="Death Knight" ac="0" hd="10" move="12" challenge="12" xp="2000"
           kinds="undead intelligent-undead">
    <attack title="Two-handed sword" damage="1d6+3"><trait id="drain" amount="1"/></attack>
    <trait id="needs-weapon" amount="1"/>
    <trait id="immune" against="sleep"/>
    <trait id="unturnable"/>
    <trait id="horror"/>
    <trait id="special">Immune to spells of level 5 or less</trait>
    <trait id="special">Casts a 7d6 Fireball once a day</trait>
    <p>A fallen champion who rides on in blackened plate.</p>
  </monster>

  <monster id="djinni" title="Djinni" ac="5" hd="7+1" move="9" move-note="24 flying" challenge="9"
           xp="1100" aliases="genie, djinn">
    <attack title="Fist or weapon" damage="2d6"/>
    <trait id="special">Becomes a whirlwind 10 feet wide, which sweeps away foes of 1 hit die or less</trait>
    <trait id="special">Turns invisible or gaseous at will; as a gas it neither attacks nor is harmed</trait>
    <trait id="note">Makes illusions that end at a touch; creates food, wood, cloth and short-lived metal; carries 700 lb.</trait>
    <p>A genie of the air.</p>
  </monster>

  <monster id="doppelganger" title="Doppelganger" ac="5" hd="4" move="9" challenge="5" xp="240"
           aliases="shapeshifter">
    <attack title="Claw" damage="1d6"/>
    <trait id="immune" against="sleep charm"/>
    <trait id="save-bonus" bonus="5" against="wands spells staves"/>
    <trait id="note">Mimics any person</trait>
    <p>A shape-changer that takes its victim’s place.</p>
  </monster>

  <monster id="dryad" title="Dryad" ac="5" hd="2" move="12" challenge="3" xp="60" kinds="person">
    <attack title="Wooden dagger" damage="1d6"/>
    <trait id="special">Casts Charm Person, saved against at −2</trait>
    <p>The shy spirit of a tree.</p>
  </monster>

  <monster id="dwarf" title="Dwarf" ac="4" hd="1+1" move="6" challenge="1" xp="15" kinds="person"
           aliases="dwarves">
    <attack title="War hammer" damage="1d6"/>
    <trait id="note">Reads stonework at a glance. A soldier has 7 hit points</trait>
    <p>A stout miner and smith.</p>
  </monster>

  <monster id="earth-elemental" title="Earth Elemental" ac="2" hd="8" move="6" challenge="9"
           xp="1100" kinds="elemental">
    <attack title="Fist" damage="2d6"/>
    <variant hd="8" challenge="9" xp="1100"/>
    <variant hd="12" challenge="13" xp="2300"/>
    <variant hd="16" challenge="17" xp="3500"/>
    <trait id="special">Does 1d6 less to foes who are not on earth or rock</trait>
    <trait id="note">Fells a castle wall in 1d4+4 minutes</trait>
    <p>A walking heap of rock.</p>
  </monster>

  <monster id="efreeti" title="Efreeti" ac="3" hd="10" move="9" move-note="24 flying"
           challenge="12" xp="2000" aliases="genie, efreet">
    <attack title="Fist or sword" damage="2d6"/>
    <trait id="special">Casts Wall of Fire</trait>
    <trait id="note">Carries 1,000 lb.</trait>
    <p>A genie of fire, and a grudging servant.</p>
  </monster>

  <monster id="elf" title="Elf" ac="5" hd="1+1" move="12" challenge="1" xp="15" kinds="person"
           aliases="elves">
    <attack title="Longbow or sword" damage="1d6"/>
    <trait id="note">A warrior has 7 hit points</trait>
    <p>A long-lived archer of the woods.</p>
  </monster>

  <monster id="fairie-dragon" title="Fairie Dragon" ac="4" hd="2" move="9" move-note="12 flying"
           challenge="3" xp="60" kinds="dragon" aliases="faerie dragon, fairy dragon">
    <attack title="Bite" damage="1d6-1"/>
    <trait id="special">Breathes sleep, 20 feet around: save, or sleep for 2d6 hours</trait>
    <trait id="special">Turns invisible once a day</trait>
    <p>A tiny dragon, fond of pranks.</p>
  </monster>

  <monster id="firbolg-giant" title="Firbolg Giant" ac="3" hd="9+2" move="12" challenge="10"
           xp="1400" kinds="giant">
    <attack title="Weapon" damage="2d6"/>
    <attack title="Boulder" damage="2d6" instead="yes" missile="yes"/>
    <trait id="note">Detects magic at will</trait>
    <p>A clever giant who keeps to itself.</p>
  </monster>

  <monster id="fire-elemental" title="Fire Elemental" ac="2" hd="8" move="12" challenge="9"
           xp="1100" kinds="elemental">
    <attack title="Strike" damage="2d6"/>
    <variant hd="8" challenge="9" xp="1100"/>
    <variant hd="12" challenge="13" xp="2300"/>
    <variant hd="16" challenge="17" xp="3500"/>
    <trait id="special">Its blows set things alight, unless they save</trait>
    <p>A blaze with a will of its own.</p>
  </monster>

  <monster id="fire-giant" title="Fire Giant" ac="4" hd="11+3" move="12" challenge="12" xp="2000"
           kinds="giant">
    <attack title="Weapon" damage="2d6"/>
    <attack title="Boulder" damage="5d6" instead="yes" missile="yes"/>
    <trait id="immune" against="fire"/>
    <p>A smith and soldier of the volcanoes.</p>
  </monster>

  <monster id="flesh-golem" title="Flesh Golem" ac="9" hd="12" move="8" challenge="12" xp="2000"
           kinds="golem">
    <attack title="Fist" damage="1d6+2"/>
    <trait id="mindless"/>
    <trait id="needs-weapon" amount="1"/>
    <trait id="immune" against="spells"/>
    <trait id="special">Lightning heals it; fire and cold slow it</trait>
    <p>A servant stitched together from corpses.</p>
  </monster>

  <monster id="frost-giant" title="Frost Giant" ac="4" hd="10+1" move="12" challenge="12" xp="2000"
           kinds="giant">
    <attack title="Weapon" damage="2d6"/>
    <attack title="Boulder" damage="4d6" instead="yes" missile="yes"/>
    <trait id="immune" against="cold"/>
    <p>A raider from the ice.</p>
  </monster>

  <monster id="gargoyle" title="Gargoyle" ac="5" hd="4" move="9" move-note="15 flying"
           challenge="6" xp="400">
    <attack title="Claw" damage="1d6"/>
    <p>A winged horror that passes for a carving.</p>
  </monster>

  <monster id="gelatinous-cube" title="Gelatinous Cube" ac="8" hd="4" move="6" challenge="5"
           xp="240" aliases="ooze, slime">
    <attack title="Strike" damage="1d6"><trait id="paralysis" lasts="60"/></attack>
    <trait id="mindless"/>
    <trait id="immune" against="lightning cold"/>
    <p>A clear block of jelly that sweeps the corridors clean.</p>
  </monster>

  <monster id="ghoul" title="Ghoul" ac="6" hd="2" move="9" challenge="3" xp="60"
           kinds="undead intelligent-undead">
    <attack title="Claw" damage="1d6"><trait id="paralysis" lasts="3d6 × 10"/></attack>
    <trait id="immune" against="sleep charm"/>
    <p>A cunning eater of the dead.</p>
  </monster>

  <monster id="giant-fire-beetle" title="Giant Fire Beetle" ac="4" hd="1+3" move="12" challenge="1"
           xp="15" aliases="beetle">
    <attack title="Bite" damage="1d6"/>
    <trait id="note">Its glands light 10 feet around, for 1d6 days after they are cut out</trait>
    <p>A beetle the size of a dog, with glowing glands.</p>
  </monster>

  <monster id="giant-rat" title="Giant Rat" ac="7" hd="1-1" move="12" challenge="Under 1" xp="10"
           aliases="rat">
    <attack title="Bite" damage="1d6"/>
    <trait id="special">5% carry a disease, saved against as poison</trait>
    <p>A rat as big as a cat.</p>
  </monster>

  <monster id="giant-slug" title="Giant Slug" ac="8" hd="12" move="6" challenge="13" xp="2300"
           aliases="slug">
    <attack title="Bite" damage="1d6"/>
    <trait id="immune" against="blunt"/>
    <trait id="special">Spits acid at one foe for 2d6: a 50% chance within 60 feet, and 10% less for each 10 beyond. Its first spit has a 10% chance, within 60 feet only</trait>
    <p>A rubbery mountain that spits acid.</p>
  </monster>

  <monster id="giant-spider" title="Giant Spider" ac="6" hd="2+2" move="18" challenge="5" xp="240"
           aliases="spider">
    <attack title="Bite" damage="1d6"><trait id="poison"/></attack>
    <trait id="surprises" amount="5"/>
    <trait id="special">Its web holds those who fail a save; the rest move 5 feet a round</trait>
    <p>A patient hunter, as big as a pony.</p>
  </monster>

  <monster id="glass-golem" title="Glass Golem" ac="6" hd="9" move="9" challenge="9" xp="1100"
           kinds="golem">
    <attack title="Fist or weapon" damage="1d6"/>
    <trait id="mindless"/>
    <trait id="needs-weapon" amount="1"/>
    <trait id="immune" against="spells"/>
    <trait id="special">Weapons that are not blunt do only 1</trait>
    <trait id="special">Fire spells do half damage, and halve its move for a round</trait>
    <p>A figure of glittering panes.</p>
  </monster>

  <monster id="gnoll" title="Gnoll" ac="5" hd="2" move="9" challenge="2" xp="30" kinds="person">
    <attack title="Bite" damage="1d6"/>
    <p>A tall raider with the head of a hyena.</p>
  </monster>

  <monster id="gnome" title="Gnome" ac="7" hd="1" move="9" challenge="1" xp="15" kinds="person">
    <attack title="Short bow or short sword" damage="1d6-1"/>
    <trait id="special">Casts Phantasmal Force once a day</trait>
    <p>A small and secretive burrower.</p>
  </monster>

  <monster id="goblin" title="Goblin" ac="6" hd="1-1" move="9" challenge="Under 1" xp="10"
           kinds="person goblin">
    <attack title="Weapon" damage="1d6"/>
    <trait id="special">−1 to hit in sunlight</trait>
    <p>A small, mean dweller in the dark.</p>
  </monster>

  <monster id="gold-dragon" title="Gold Dragon" ac="2" hd="10" move="12" move-note="24 flying"
           challenge="12" xp="2000" kinds="dragon">
    <attack title="Bite" damage="2d6+2"/>
    <variant hd="10" challenge="12" xp="2000"/>
    <variant hd="11" challenge="13" xp="2300"/>
    <variant hd="12" challenge="14" xp="2600"/>
    <trait id="aged" table="dragon-age"/>
    <trait id="breath" against="fire" save="half"/>
    <trait id="note">Breathes a cone of fire, 90 feet by 30, or a cloud of gas 50 feet across</trait>
    <trait id="special">Casts spells as a magic-user whose level is its age, 1 to 8</trait>
    <p>The wisest of dragons, and always able to speak.</p>
  </monster>

  <monster id="gorgon" title="Gorgon" ac="2" hd="8" move="12" challenge="10" xp="1400">
    <attack title="Gore" damage="1d6+1"/>
    <trait id="special">Its breath, 60 feet long, turns to stone unless the victim saves</trait>
    <p>A bull with scales of iron.</p>
  </monster>

  <monster id="green-dragon" title="Green Dragon" ac="2" hd="7" move="12" move-note="24 flying"
           challenge="9" xp="1100" kinds="dragon">
    <attack title="Bite" damage="2d6"/>
    <variant hd="7" challenge="9" xp="1100"/>
    <variant hd="8" challenge="10" xp="1400"/>
    <variant hd="9" challenge="11" xp="1700"/>
    <trait id="aged" table="dragon-age"/>
    <trait id="breath" against="poison" save="half"/>
    <trait id="note">Breathes a cloud of poison, 50 feet across</trait>
    <p>A scheming dragon of the deep woods.</p>
  </monster>

  <monster id="grey-ooze" title="Grey Ooze" ac="8" hd="3" move="1" challenge="5" xp="240"
           aliases="gray ooze, slime">
    <attack title="Strike" damage="1d6"/>
    <trait id="mindless"/>
    <trait id="immune" against="spells fire cold blunt"/>
    <trait id="special">Metal that touches it must save or be ruined</trait>
    <p>A slime that looks like wet stone.</p>
  </monster>

  <monster id="griffon" title="Griffon" ac="3" hd="7" move="12" move-note="30 flying" challenge="8"
           xp="800" aliases="griffin, gryphon">
    <attack title="Bite" damage="1d6"/>
    <p>Part eagle and part lion, with a taste for horses.</p>
  </monster>
</rulebook>

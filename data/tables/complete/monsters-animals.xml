<?xml version="1.0" encoding="UTF-8"?>
<!-- Animals and vermin, giant or not. Open Game Content: see OGL.txt. -->
<rulebook>
  <monster id="bear" title="Bear" ac="7" hd="4+1" move="9" save="13" challenge="4" xp="120" kinds="animal">
    <attack title="Claw" damage="1d3" count="2"/>
    <attack title="Bite" damage="1d6"/>
    <trait id="special">Hugs for 1d8 more if both claws hit</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="crocodile" title="Crocodile" ac="4" hd="3" move="9" move-note="12 swimming" save="14"
           challenge="3" xp="60" kinds="animal">
    <attack title="Bite" damage="1d6"/>
    <p>Neutral.</p>
  </monster>

  <monster id="giant-ant-queen" title="Giant Ant Queen" ac="3" hd="10" move="3" save="5" challenge="8"
           xp="800">
    <attack title="Bite" damage="1d6"/>
    <p>Neutral.</p>
  </monster>

  <monster id="giant-badger" title="Giant Badger" ac="4" hd="3" move="6" save="14" challenge="3" xp="60"
           kinds="animal">
    <attack title="Claw" damage="1d3" count="2"/>
    <attack title="Bite" damage="1d6"/>
    <p>Neutral.</p>
  </monster>

  <monster id="giant-crocodile" title="Giant Crocodile" aliases="sea crocodile" ac="3" hd="6" move="9"
           move-note="12 swimming" save="11" challenge="6" xp="400" kinds="animal">
    <attack title="Bite" damage="4d6"/>
    <attack title="Tail" damage="3d4"/>
    <p>Neutral.</p>
  </monster>

  <monster id="giant-fire-beetle" title="Giant Fire Beetle" ac="4" hd="1" move="12" save="18" challenge="1"
           xp="15">
    <attack title="Bite" damage="3d8"/>
    <trait id="note">Its glands light a 10 ft. radius, for 1d6 days once cut out</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="giant-fish" title="Giant Fish" ac="7" move="0" move-note="(1d4+1) × 10 swimming"
           kinds="animal">
    <variant hd="6" damage="2d6"/>
    <variant hd="7" damage="2d6"/>
    <variant hd="8" damage="3d6"/>
    <variant hd="9" damage="3d6"/>
    <variant hd="10" damage="4d6"/>
    <attack title="Bite" damage="2d6"/>
    <trait id="special">The biggest swallow their prey on a natural 18-20</trait>
    <p>Usually Neutral. It is 1d10+10 ft. long, and 1d20 longer on a 10. It has 1 HD for every 2 ft. and bites
      for 1d6 for every 5 ft.; the sizes here are 12 to 20 ft. One in twenty (5%) is intelligent.</p>
  </monster>

  <monster id="giant-leech" title="Giant Leech" ac="3" hd="2" move="6" save="16" challenge="5" xp="240">
    <attack title="Bite" damage="2d6"/>
    <trait id="special">The round after a hit, it drains 1 level; below level 0 is death</trait>
    <trait id="note">About 1 level comes back with each day of rest</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="giant-octopus" title="Giant Octopus" ac="7" hd="4" move="9" move-note="swimming" save="13"
           challenge="6" xp="400" kinds="animal">
    <attack title="Tentacle" damage="1d3" count="8"/>
    <trait id="special">A tentacle that hits does 1d6 a round, and pins a limb 25% of the time</trait>
    <trait id="note">Jets away at 27, behind a cloud of ink</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="giant-rat" title="Giant Rat" ac="7" hd="1d4 hp" move="12" save="18" challenge="A" xp="5"
           kinds="animal">
    <attack title="Bite" damage="1d3"/>
    <trait id="note">5% carry a disease of the referee’s choosing; a save against poison resists it</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="giant-slug" title="Giant Slug" ac="8" hd="12" move="6" save="3" challenge="13" xp="2300">
    <attack title="Bite" damage="1d12"/>
    <trait id="immune" against="blunt"/>
    <trait id="special">May spit acid at 1 target for 6d6 instead: 50% to hit within 60 ft., less 10% for each further 10 ft.</trait>
    <trait id="note">Its first spit has a 10% chance, and reaches 60 ft. at most</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="giant-squid" title="Giant Squid" ac="3" hd="6" move="9" move-note="swimming" save="11"
           challenge="9" xp="1100" kinds="animal">
    <attack title="Tentacle" damage="1d3" count="10"/>
    <trait id="special">A tentacle that hits does 1d6 a round, and pins a limb 25% of the time</trait>
    <trait id="special">Its tentacles and front have AC 7 [12]</trait>
    <trait id="note">Jets away at 27, behind a cloud of ink; crushes a ship in 10 rounds</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="giant-tick" title="Giant Tick" ac="4" hd="3" move="3" save="14" challenge="3" xp="60">
    <attack title="Bite" damage="1d4"/>
    <trait id="special">After a hit, drains 4 a round until fire dislodges it</trait>
    <trait id="note">Its disease kills in 2d4 days unless cured</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="giant-warrior-ant" title="Giant Warrior Ant" ac="3" hd="3" move="18" save="14" challenge="2"
           xp="30">
    <attack title="Bite" damage="1d6"><trait id="poison" amount="2d6"/></attack>
    <trait id="special">Its poison does 1d4 even to those who save</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="giant-worker-ant" title="Giant Worker Ant" aliases="giant ant" ac="3" hd="2" move="18"
           save="16" challenge="2" xp="30">
    <attack title="Bite" damage="1d6"/>
    <p>Neutral.</p>
  </monster>

  <monster id="greater-bat" title="Greater Bat" aliases="giant bat" ac="7" hd="4" move="4"
           move-note="18 flying" save="13" challenge="5" xp="240" kinds="animal">
    <attack title="Bite" damage="1d10"/>
    <p>Neutral.</p>
  </monster>

  <monster id="greater-giant-spider" title="Greater Giant Spider" ac="4" hd="4+2" move="4" save="13"
           challenge="7" xp="600">
    <attack title="Bite" damage="1d6+2"><trait id="poison"/></attack>
    <trait id="special">Webs: save or be stuck, and move 5 ft. a round even so; they burn</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="large-giant-centipede" title="Large Giant Centipede" ac="0" hd="4" move="18" save="13"
           challenge="6" xp="400">
    <attack title="Bite" damage="3d8"><trait id="poison" bonus="4"/></attack>
    <p>Neutral.</p>
  </monster>

  <monster id="lethal-giant-centipede" title="Lethal Giant Centipede" aliases="small centipede" ac="9"
           hd="1d2 hp" move="13" save="18" challenge="1" xp="15">
    <attack title="Bite"><trait id="poison" bonus="4"/></attack>
    <p>Neutral.</p>
  </monster>

  <monster id="lion" title="Lion" ac="6" hd="5+2" move="12" save="12" challenge="5" xp="240" kinds="animal">
    <attack title="Claw" damage="1d4" count="2"/>
    <attack title="Bite" damage="1d8"/>
    <trait id="note">A lioness has AC 7 [12]</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="man-sized-giant-centipede" title="Man-sized Giant Centipede" ac="5" hd="2" move="15" save="16"
           challenge="4" xp="120">
    <attack title="Bite" damage="1d8"><trait id="poison" bonus="6"/></attack>
    <p>Neutral.</p>
  </monster>

  <monster id="man-sized-giant-spider" title="Man-sized Giant Spider" ac="6" hd="2+2" move="18" save="16"
           challenge="5" xp="240">
    <attack title="Bite" damage="1d6"><trait id="poison" bonus="1"/></attack>
    <trait id="surprises" amount="5"/>
    <p>Neutral, or Chaotic if intelligent.</p>
  </monster>

  <monster id="monstrous-giant-rat" title="Monstrous Giant Rat" aliases="huge rat" ac="6" hd="3" move="12"
           save="14" challenge="4" xp="120" kinds="animal">
    <attack title="Claw" damage="1d3" count="2"/>
    <attack title="Bite" damage="1d6"/>
    <trait id="note">5% carry a disease of the referee’s choosing; a save against poison resists it</trait>
    <p>Neutral, or Chaotic if intelligent.</p>
  </monster>

  <monster id="phase-spider" title="Phase Spider" ac="6" hd="5" move="18" save="16" challenge="6" xp="400">
    <attack title="Bite" damage="1d6"><trait id="poison" bonus="1"/></attack>
    <trait id="special">While it is out of phase, only ethereal foes can hit it</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="riding-horse" title="Riding Horse" ac="7" hd="2" move="18" kinds="animal"/>

  <monster id="roc" title="Roc" ac="4" hd="12" move="3" move-note="30 flying" save="3" challenge="12"
           xp="2000" kinds="animal">
    <attack title="Bite" damage="3d6"/>
    <attack title="Claw" damage="2d6" count="2"/>
    <p>Neutral or Lawful.</p>
  </monster>

  <monster id="small-giant-centipede" title="Small Giant Centipede" aliases="non-lethal centipede" ac="9"
           hd="1d2 hp" move="13" save="18" challenge="B" xp="10">
    <attack title="Bite">
      <trait id="paralysis" bonus="4" lasts="1d4">Poison: save at +4, or be helpless for 1d4 rounds</trait>
    </attack>
    <trait id="special">Its poison also cripples one limb (1d4) for 2d4 days</trait>
    <p>Neutral. A crippled leg halves movement; a second bite leaves a quarter, and a third 1 ft. a minute. A
      shield arm is useless, and a weapon arm is at -4 to hit.</p>
  </monster>

  <monster id="small-giant-spider" title="Small Giant Spider" ac="8" hd="1+1" move="9" save="17"
           challenge="3" xp="60">
    <attack title="Bite" damage="1"><trait id="poison" bonus="2"/></attack>
    <p>Neutral.</p>
  </monster>

  <monster id="vampire-bat" title="Vampire Bat" ac="8" hd="1" move="4" move-note="18 flying" save="17"
           challenge="3" xp="60" kinds="animal">
    <attack title="Bite" damage="1d6"/>
    <trait id="special">After a bite, drains 1d6 of blood without a roll to hit</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="warhorse" title="Warhorse" aliases="war horse" ac="7" hd="3" move="18" kinds="animal"/>

  <monster id="wild-boar" title="Wild Boar" ac="7" hd="3+3" move="15" save="14" challenge="4" xp="120"
           kinds="animal">
    <attack title="Gore" damage="3d4"/>
    <trait id="special">Fights on for 2 rounds past 0 HP</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="wolf" title="Wolf" aliases="wolves" ac="7" hd="2+2" move="18" save="16" challenge="2" xp="30"
           kinds="animal">
    <attack title="Bite" damage="1d4+1"/>
    <p>Neutral.</p>
  </monster>
</rulebook>

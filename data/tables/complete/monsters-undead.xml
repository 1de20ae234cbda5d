<?xml version="1.0" encoding="UTF-8"?>
<!-- The undead. Open Game Content: see OGL.txt. -->
<rulebook>
  <monster id="banshee" title="Banshee" ac="0" hd="7" move="6" save="9" challenge="11" xp="1700"
           kinds="undead intelligent-undead">
    <attack title="Claw" damage="1d8"/>
    <trait id="needs-weapon" amount="1" against="silver"/>
    <trait id="magic-resistance" amount="49"/>
    <trait id="immune" against="sleep charm"/>
    <trait id="horror"/>
    <trait id="turned-as" amount="9"/>
    <trait id="special">Shrieks once a day: save, or die in 2d6 rounds</trait>
    <trait id="note">Immune to enchantment</trait>
    <trait id="note">Loses its magic resistance for 3d6 hours after crossing running water</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="ghoul" title="Ghoul" ac="6" hd="2" move="9" save="16" challenge="3" xp="60"
           kinds="undead intelligent-undead">
    <attack title="Claw" damage="1d3" count="2"><trait id="paralysis" lasts="3d6 × 10"/></attack>
    <attack title="Bite" damage="1d4"><trait id="paralysis" lasts="3d6 × 10"/></attack>
    <trait id="immune" against="sleep charm"/>
    <p>Chaotic.</p>
  </monster>

  <monster id="lich" title="Lich" ac="3" move="6" save="3" kinds="undead intelligent-undead">
    <variant hd="12" challenge="15" xp="2900"/>
    <variant hd="13" challenge="16" xp="3200"/>
    <variant hd="14" challenge="17" xp="3500"/>
    <variant hd="15" challenge="18" xp="3800"/>
    <variant hd="16" challenge="19" xp="4100"/>
    <variant hd="17" challenge="20" xp="4400"/>
    <variant hd="18" challenge="21" xp="4700"/>
    <attack title="Hand" damage="1d10"><trait id="paralysis" save="none"/></attack>
    <trait id="immune" against="sleep charm"/>
    <trait id="horror"/>
    <trait id="special">Casts as a magic-user whose level is its hit dice</trait>
    <trait id="special">Those of 4 HD or less flee at the sight of it</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="mummy" title="Mummy" aliases="mummies" ac="3" hd="5+1" move="6" save="11" challenge="7"
           xp="600" kinds="undead intelligent-undead">
    <attack title="Fist" damage="1d12">
      <trait id="special">Rot: magic cannot heal the victim, who mends at 1/10 the usual rate</trait>
    </attack>
    <trait id="needs-weapon" amount="1"/>
    <trait id="half-damage"/>
    <trait id="immune" against="sleep charm"/>
    <p>Chaotic. Cure Disease brings natural healing to 1/2, and Remove Curse ends the rot.</p>
  </monster>

  <monster id="shadow" title="Shadow" ac="7" hd="2+2" move="12" save="14" challenge="4" xp="120">
    <attack title="Touch" damage="1d4">
      <trait id="special">Drains 1 Strength for 9 turns; at 0 the victim becomes a shadow</trait>
    </attack>
    <trait id="needs-weapon" amount="1"/>
    <trait id="immune" against="sleep charm"/>
    <p>Chaotic. Whether it is undead is up to the referee.</p>
  </monster>

  <monster id="skeleton" title="Skeleton" ac="8" hd="1" move="12" save="17" challenge="1" xp="15"
           kinds="undead">
    <attack title="Weapon or strike" damage="1d6"/>
    <trait id="mindless"/>
    <trait id="immune" against="sleep charm"/>
    <trait id="note">AC 7 [12] with a shield</trait>
    <p>Neutral.</p>
  </monster>

  <monster id="spectre" title="Spectre" aliases="specter" ac="2" hd="6" move="15" move-note="30 flying"
           save="9" challenge="9" xp="1100" kinds="undead intelligent-undead">
    <attack title="Touch or weapon" damage="1d8"><trait id="drain" amount="2"/></attack>
    <trait id="needs-weapon" amount="1"/>
    <trait id="immune" against="sleep charm"/>
    <trait id="horror"/>
    <trait id="note">Its victims rise as spectres</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="vampire" title="Vampire" ac="2" move="12" move-note="18 flying"
           kinds="undead intelligent-undead">
    <variant hd="7" save="9" challenge="9" xp="1100"/>
    <variant hd="8" save="8" challenge="10" xp="1400"/>
    <variant hd="9" save="6" challenge="11" xp="1700"/>
    <attack title="Bite" damage="1d10"><trait id="drain" amount="2"/></attack>
    <trait id="needs-weapon" amount="1"/>
    <trait id="regenerates" amount="3"/>
    <trait id="immune" against="sleep charm"/>
    <trait id="special">Its gaze charms, at -2 to the save</trait>
    <trait id="special">Becomes a gas or a bat; summons bats, or 3d6 wolves</trait>
    <p>Chaotic. When slain it turns to gas and returns to its coffin: only running water, sunlight or a stake
      destroys it. Garlic, a mirror or a holy symbol repels it. Its victims rise as vampires.</p>
  </monster>

  <monster id="wight" title="Wight" ac="5" hd="3" move="9" save="14" challenge="5" xp="240"
           kinds="undead intelligent-undead">
    <attack title="Claw" damage="1"><trait id="drain" amount="1"/></attack>
    <trait id="needs-weapon" amount="1" against="silver"/>
    <trait id="immune" against="sleep charm"/>
    <trait id="note">Its victims rise as wights</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="wraith" title="Wraith" ac="3" hd="4" move="9" save="13" challenge="6" xp="400"
           kinds="undead intelligent-undead">
    <attack title="Touch" damage="1d6"><trait id="drain" amount="1"/></attack>
    <trait id="needs-weapon" amount="1" against="silver"/>
    <trait id="half-damage" against="silver"/>
    <trait id="immune" against="sleep charm"/>
    <trait id="special">A magic or silver arrow does only 1 damage</trait>
    <p>Chaotic.</p>
  </monster>

  <monster id="zombie" title="Zombie" ac="8" hd="2" move="6" save="16" challenge="2" xp="30" kinds="undead">
    <attack title="Weapon or strike" damage="1d8"/>
    <trait id="mindless"/>
    <trait id="immune" against="sleep charm"/>
    <trait id="note">AC 7 [12] with a shield</trait>
    <p>Neutral.</p>
  </monster>
</rulebook>

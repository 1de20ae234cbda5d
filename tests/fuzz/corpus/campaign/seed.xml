<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" game="white-box"
    rules="attack=revised saves=five damage=light-heavy criticals=on turning=limited attributes=advanced magic-missile=either sanity=on commoner=on necromancer=on backgrounds=on combat-effects=on staves=on holy-symbols=on miracles=on overcasting=on desecration=on"
    next-id="6" time="360" place="dungeon" depth="1" arrived-at="360">
  <character id="1" name="Rael" race="human" alignment="lawful" hp="9" hp-max="9">
    <class id="magic-user" level="3" xp="5000"/>
    <spell id="light" name="Light" list="magic-user" slot="1"/>
    <spell id="magic-missile" name="Magic Missile" list="magic-user" slot="1"/>
    <spell id="read-magic" name="Read Magic" list="magic-user" slot="1"/>
    <spell id="sleep" name="Sleep" list="magic-user" slot="1"/>
    <spell id="invisibility" name="Invisibility" list="magic-user" slot="2"/>
    <spell id="web" name="Web" list="magic-user" slot="2"/>
    <spell id="light" name="Light" list="magic-user" slot="1" in="vessel"/>
    <spell id="light" name="Light" list="magic-user" slot="1" in="vessel"/>
  </character>
  <character id="2" name="Borg" race="human" alignment="lawful" hp="7" hp-max="7">
    <class id="fighter"/>
  </character>
  <encounter>
    <group id="3" name="Ghoul" last-number="2"/>
    <monster id="4" name="Ghoul 1" role="monster" hp="4" hp-max="6" fresh-wounds="2" group="3">
      <stat-block id="ghoul" title="Ghoul" ac="6" hd="2" move="9" challenge="3" xp="60"
          kinds="undead intelligent-undead">
        <trait id="immune" against="sleep charm"/>
        <attack title="Claw" damage="1d6">
          <trait id="paralysis" lasts="3d6*10"/>
        </attack>
      </stat-block>
    </monster>
    <monster id="5" name="Ghoul 2" role="monster" hp="11" hp-max="11" group="3">
      <stat-block id="ghoul" title="Ghoul" ac="6" hd="2" move="9" challenge="3" xp="60"
          kinds="undead intelligent-undead">
        <trait id="immune" against="sleep charm"/>
        <attack title="Claw" damage="1d6">
          <trait id="paralysis" lasts="3d6*10"/>
        </attack>
      </stat-block>
    </monster>
    <hit attacker="2" target="4" damage="2"/>
  </encounter>
  <projection cue="1">
    <slide party="yes"/>
  </projection>

  <entry time="360" kind="milestone" working="2d6: 4 + 5 = 9">Rael joins the party: Magic-User 3, 9 HP</entry>
  <entry time="360" kind="milestone" working="1d6+1: 6 + 1 = 7">Borg joins the party: Fighter 1, 7 HP</entry>
  <entry time="360" working="2d6: 3 + 3 = 6; 2d6: 5 + 6 = 11">Ghoul × 2 joins the encounter</entry>
  <entry time="360" kind="good" working="19+1 = 20 vs AC 6 [13]; 1d6: 2">Borg hits Ghoul 1 for 2</entry>
  <entry time="360" kind="good" working="19 vs 13">Rael passes a stress check</entry>
  <entry time="360" kind="milestone">The party is on dungeon level 1</entry>
</campaign>

<?xml version="1.0" encoding="UTF-8"?>
<!-- House rules for a fight, and the conditions that it leaves. Open Game Content: see OGL.txt. -->
<rulebook>
  <table id="weapon-damage" title="Weapon Damage" tab="combat" order="40" when="damage=light-heavy"
         aliases="light weapons, heavy weapons, advantage, damage odds">
    <trait id="plots"/>
    <column title="Weapon"/>
    <column id="book" title="Book" type="dice"/>
    <column id="dice" title="Roll" type="dice"/>
    <row id="light"><cell>Light</cell><cell>1d6-1</cell><cell>2d6kl1</cell></row>
    <row id="normal"><cell>Normal</cell><cell>1d6</cell><cell>1d6</cell></row>
    <row id="heavy"><cell>Heavy</cell><cell>1d6+1</cell><cell>2d6kh1</cell></row>
    <p>
      Light weapons keep the lower of two dice, and heavy ones the higher. A one-or-two-handed
      weapon is heavy in both hands. A backstab rolls plain d6s and keeps them all.
    </p>
    <p ruling="yes">
      Heavy weapons act after everyone else, except a polearm readied for the first round. They
      wait for that turn when their side attacks as a group.
    </p>
    <p ruling="yes">
      A monster is as slow if its attack is marked as heavy, or is named after a heavy weapon. It
      keeps the damage of its stat block.
    </p>
  </table>

  <table id="flat-damage" title="Weapon Damage" tab="combat" order="40" when="damage=flat"
         aliases="flat damage, damage odds">
    <trait id="plots"/>
    <column title="Weapon"/>
    <column id="dice" title="Roll" type="dice"/>
    <row id="one-handed"><cell>One-handed</cell><cell>1d6</cell></row>
    <row id="two-handed"><cell>Two-handed</cell><cell>2d6kh1</cell></row>
    <p>A two-handed weapon keeps the higher of two dice.</p>
  </table>

  <card id="criticals" title="Critical Hits" tab="combat" order="42" when="criticals=natural-20|on"
        aliases="crit, natural 20, nat 20">
    <p when="criticals=on">
      A damage die at its maximum is a critical: the kept die, or all of them if several are added.
    </p>
    <p>A natural 20 is a critical, and does maximum damage with no roll.</p>
    <p>
      A critical lets the attacker force a combat effect in place of the damage. Spells have no
      criticals.
    </p>
    <p ruling="yes">
      A natural 20 always hits, but does not harm a foe that is immune to the weapon.
    </p>
    <p ruling="yes">
      Called damage that only the dice at their maximum could give counts as that. A natural 20 does
      at least as much.
    </p>
  </card>

  <table id="combat-effects" title="Combat Effects" tab="combat" order="44" when="combat-effects"
         aliases="maneuvers, stunts, trade damage">
    <column title="Effect"/>
    <column title="The defender"/>
    <row id="disarm">
      <cell>Disarm</cell><cell>Drops a weapon</cell>
      <trait id="inflicts" against="disarmed" save="none"/>
    </row>
    <row id="entangle" aliases="grapple">
      <cell>Entangle</cell><cell>Is caught up</cell>
      <trait id="inflicts" against="entangled" save="none"/>
    </row>
    <row id="keep-away">
      <cell>Keep away</cell><cell>Cannot close in</cell>
    </row>
    <row id="push-back" aliases="shove">
      <cell>Push back</cell><cell>Gives ground</cell>
    </row>
    <row id="knock-down" aliases="trip">
      <cell>Knock down</cell><cell>Falls prone</cell>
      <trait id="inflicts" against="prone" save="none"/>
    </row>
    <row id="block">
      <cell>Block</cell><cell>Cannot get past</cell>
    </row>
    <row id="bypass">
      <cell>Bypass</cell><cell>Is slipped past</cell>
    </row>
    <row id="stun">
      <cell>Stun</cell><cell>Saves, or reels</cell>
      <trait id="inflicts" against="stunned" lasts="1" save="negates"/>
    </row>
    <row id="cut-belt">
      <cell>Cut belt</cell><cell>Loses what it held</cell>
    </row>
    <p>
      Once damage is rolled, the attacker may offer one of these, or any other, in its place. The
      defender chooses. Monsters can offer too, and some foes are immune.
    </p>
    <p ruling="yes">
      A stun costs the defender its next turn. Other effects last until the referee ends them. A
      trade also takes back poison, paralysis and drained levels.
    </p>
  </table>

  <table id="conditions" title="Conditions" tab="combat" order="90" aliases="status, states">
    <column title="Condition"/>
    <column title="Effect"/>
    <row id="asleep" aliases="sleeping">
      <cell>Asleep</cell><cell>Cannot act</cell>
      <trait id="helpless"/>
      <trait id="visible"/>
    </row>
    <row id="held">
      <cell>Held</cell><cell>Cannot act</cell>
      <trait id="helpless"/>
      <trait id="visible"/>
    </row>
    <row id="paralyzed" aliases="paralysed">
      <cell>Paralyzed</cell><cell>Cannot act</cell>
      <trait id="helpless"/>
      <trait id="visible"/>
    </row>
    <row id="petrified">
      <cell>Petrified</cell><cell>Turned to stone</cell>
      <trait id="helpless"/>
      <trait id="visible"/>
    </row>
    <row id="stunned">
      <cell>Stunned</cell><cell>Cannot act</cell>
      <trait id="helpless"/>
      <trait id="visible"/>
    </row>
    <row id="turned">
      <cell>Turned</cell><cell>Flees the cleric</cell>
      <trait id="gone"/>
      <trait id="visible">Fled</trait>
    </row>
    <row id="fled">
      <cell>Fled</cell><cell>Has run away</cell>
      <trait id="gone"/>
      <trait id="visible"/>
    </row>
    <row id="surrendered">
      <cell>Surrendered</cell><cell>Has yielded</cell>
      <trait id="gone"/>
      <trait id="visible"/>
    </row>
    <row id="enraged">
      <cell>Enraged</cell><cell>No morale checks</cell>
      <trait id="fearless"/>
    </row>
    <row id="parrying">
      <cell>Parrying</cell><cell>Only defends</cell>
      <trait id="visible"/>
    </row>
    <row id="blessed">
      <cell>Blessed</cell><cell>+1 to hit</cell>
      <trait id="to-hit" bonus="1"/>
    </row>
    <row id="cursed">
      <cell>Cursed</cell><cell>As the curse says</cell>
    </row>
    <row id="invisible">
      <cell>Invisible</cell><cell>Attackers are at −4</cell>
      <trait id="armor-bonus" bonus="4"/>
    </row>
    <row id="charmed">
      <cell>Charmed</cell><cell>Trusts the caster</cell>
    </row>
    <row id="confused">
      <cell>Confused</cell><cell>Acts at random</cell>
    </row>
    <row id="blind" aliases="blinded">
      <cell>Blind</cell><cell>Cannot see</cell>
    </row>
    <row id="diseased">
      <cell>Diseased</cell><cell>Sick until cured</cell>
    </row>
    <row id="poisoned">
      <cell>Poisoned</cell><cell>Sick until cured</cell>
    </row>
    <row id="recovering">
      <cell>Recovering</cell><cell>Weak after being raised</cell>
    </row>
    <row id="prone">
      <cell>Prone</cell><cell>On the ground</cell>
      <trait id="visible"/>
    </row>
    <row id="disarmed">
      <cell>Disarmed</cell><cell>Weapon dropped</cell>
      <trait id="visible"/>
    </row>
    <row id="entangled">
      <cell>Entangled</cell><cell>Cannot move</cell>
      <trait id="visible"/>
    </row>
  </table>

  <card id="fight-rulings" title="Fine Points of a Fight" tab="combat" order="95"
        aliases="cleave, two hands, bind wounds, chaotic cleric">
    <p ruling="yes">
      A fighter’s extra attacks are for foes of 1 hit die or less, and 1+1 is more. None passes on to
      a stronger foe. A weapon for one or two hands is in one unless the sheet says otherwise.
    </p>
    <p ruling="yes">
      Silver or magic ammunition is shot once it is equipped, or when no other is left. Its bonus adds
      to the weapon’s. A magic weapon at +0 harms whatever a +1 weapon would.
    </p>
    <p ruling="yes">
      Binding someone conscious heals {bind-wounds}, of what the last fight cost. A Chaotic cleric
      turns undead only by the referee’s leave, and a Neutral one cannot. A rolled cleric is Lawful.
    </p>
    <p ruling="yes">
      A rule that is changed in mid-fight applies from the next roll, and kills no one by itself. A
      new sequence rolls initiative again.
    </p>
  </card>
</rulebook>

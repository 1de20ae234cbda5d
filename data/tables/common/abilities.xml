<?xml version="1.0" encoding="UTF-8"?>
<!-- Every ability that a trait can name. Open Game Content: see OGL.txt. -->
<rulebook>
  <!-- Anything -->
  <ability id="special" title="Special"/>
  <ability id="note" title="Note"/>

  <!-- Attacks -->
  <ability id="poison" title="Poison">
    <p>Poison for $amount damage, with a save at $bonus</p>
    <p>Poison for $amount damage</p>
    <p>Poison, with a save at $bonus</p>
  </ability>
  <ability id="paralysis" title="Paralysis"/>
  <ability id="petrifies" title="Turns to stone"/>
  <ability id="drain" title="Drains levels">
    <p>Drains $one level</p>
    <p>Drains $amount levels</p>
  </ability>

  <!-- Any being -->
  <ability id="needs-weapon" title="Harmed only by special weapons">
    <p>Harmed only by $against, or by weapons of +$amount or better</p>
    <p>Harmed only by weapons of +$amount or better</p>
  </ability>
  <ability id="half-damage" title="Takes half damage">
    <p>Takes half damage from $against</p>
  </ability>
  <ability id="immune" title="Immune">
    <p>Immune to $against</p>
  </ability>
  <ability id="regenerates" title="Regenerates">
    <p>Regenerates $amount HP a round</p>
  </ability>
  <ability id="to-hit" title="Attack modifier">
    <p>$bonus to hit $against</p>
    <p>$bonus to hit</p>
  </ability>
  <ability id="missile-bonus" title="Missile bonus">
    <p>$bonus to hit with missiles</p>
  </ability>
  <ability id="damage-bonus" title="Damage modifier"/>
  <ability id="save-bonus" title="Save modifier">
    <p>$bonus on saves against $against</p>
  </ability>
  <ability id="magic-resistance" title="Magic resistance">
    <p>Magic resistance $amount%</p>
  </ability>
  <ability id="surprises" title="Surprises foes">
    <p>Surprises foes, $amount-in-6</p>
  </ability>
  <ability id="alert" title="Hard to surprise">
    <p>Is surprised only $amount-in-6</p>
  </ability>

  <!-- Monsters -->
  <ability id="mindless" title="Mindless"/>
  <ability id="fearless" title="Never checks morale"/>
  <ability id="enrages" title="Enraged once wounded"/>
  <ability id="unturnable" title="Cannot be turned"/>
  <ability id="turned-as" title="Can be turned">
    <p>Turned as undead of $amount HD</p>
  </ability>
  <ability id="horror" title="A horror to behold"/>
  <ability id="returns" title="Dissolves, and returns at the full moon"/>
  <ability id="aged" title="Hit points go by age">
    <p>Hit points go by age</p>
  </ability>
  <ability id="hoards" title="Keeps a great hoard">
    <p>Its hoard is worth $amount times the experience</p>
  </ability>
  <ability id="heavy" title="Heavy"/>
  <ability id="heads" title="One attack per head"/>
  <ability id="breath" title="Breath weapon">
    <p>Breathes $against for $amount</p>
    <p>Breathes $against</p>
  </ability>
  <ability id="inert" title="Structure"/>

  <!-- Classes -->
  <ability id="hired" title="Serves for pay"/>
  <ability id="parries" title="Parries"/>
  <ability id="strength-bonus" title="Adds Strength in melee"/>
  <ability id="cleaves" title="An attack per level against weak foes">
    <p>An attack per level against foes of $amount HD or less</p>
  </ability>
  <ability id="backstab" title="Backstab">
    <p>Backstab: $bonus to hit, and damage × $amount</p>
  </ability>
  <ability id="turns-undead" title="Turns undead">
    <p>Turns undead, if $against</p>
  </ability>
  <ability id="commands-undead" title="Commands undead">
    <p>Commands undead, if $against</p>
  </ability>
  <ability id="spell-book" title="Keeps a spell book"/>
  <ability id="overcasts" title="May overcast"/>
  <ability id="staff" title="Stores spells in a staff"/>
  <ability id="prays" title="Prays for spells"/>
  <ability id="holy-symbol" title="Stores healing in a holy symbol"/>
  <ability id="kismet" title="Kismet"/>
  <ability id="servitors" title="Keeps servitor zombies">
    <p>Keeps servitors: $against</p>
  </ability>
  <ability id="no-xp-bonus" title="No experience bonus"/>
  <ability id="one-weapon" title="Carries only one weapon"/>
  <ability id="shuns" title="Takes no second class of this sort"/>
  <ability id="graduates" title="May take up another class">
    <p>May start afresh as one of: $against</p>
  </ability>

  <!-- Races -->
  <ability id="keen-ears" title="Keen ears">
    <p>Hears noises, $amount-in-6</p>
  </ability>
  <ability id="weak-doors" title="Poor at forcing doors">
    <p>Forces doors, $amount-in-6</p>
  </ability>
  <ability id="finds-doors" title="Finds secret doors">
    <p>Finds secret doors, $amount-in-6</p>
  </ability>
  <ability id="switches-class" title="Chooses a class for each adventure"/>
  <ability id="dual-class" title="May take a second class">
    <p>May take a second class, with $amount in its prime attribute</p>
  </ability>
  <ability id="skill-bonus" title="Gifted at thieving"/>
  <ability id="no-staff" title="Stores no spells in a staff"/>
  <ability id="short-legs" title="Short legs"/>

  <!-- Spells -->
  <ability id="heals" title="Heals"/>
  <ability id="harms" title="Deals damage"/>
  <ability id="missile" title="Magic missile"/>
  <ability id="sleeps" title="Puts to sleep"/>
  <ability id="holds" title="Holds fast"/>
  <ability id="cures" title="Cures"/>
  <ability id="raises" title="Raises the dead">
    <p>Raises those up to $amount days dead, or longer for a high caster</p>
  </ability>
  <ability id="wish" title="Undoes any death"/>
  <ability id="inflicts" title="Inflicts a condition"/>
  <ability id="affects" title="Affects only"/>
  <ability id="resisted-as" title="Stopped by immunity"/>
  <ability id="first-book" title="In a new caster’s book"/>
  <ability id="stocked" title="Fills a new staff or holy symbol"/>
  <ability id="fits-symbol" title="Fits a holy symbol"/>

  <!-- Items -->
  <ability id="holds-spells" title="Can hold its owner’s spells"/>
  <ability id="two-handed" title="Two-handed"/>
  <ability id="either-hand" title="One or two hands"/>
  <ability id="reach" title="Reach"/>
  <ability id="blunt" title="Blunt"/>
  <ability id="silver" title="Silver"/>
  <ability id="shield" title="Shield"/>
  <ability id="magic" title="Magical"/>
  <ability id="thirsts" title="Grows keener with each kill"/>
  <ability id="bundle" title="Sold by the bundle"/>
  <ability id="ammunition" title="Ammunition"/>
  <ability id="shoots" title="Needs ammunition"/>
  <ability id="food" title="A day’s food"/>
  <ability id="light" title="Gives light"/>
  <ability id="armor-bonus" title="Improves armor class"/>

  <!-- Tables and their rows -->
  <ability id="goods" title="Goods for sale"/>
  <ability id="plots" title="Plots its odds"/>
  <ability id="scores" title="Attribute scores"/>
  <ability id="signposts" title="Only leads to other tables"/>
  <ability id="by-dexterity" title="Each acts in order of Dexterity"/>
  <ability id="by-segment" title="Each acts in a segment"/>
  <ability id="acts" title="Everyone takes a turn"/>
  <ability id="flees" title="Flees"/>
  <ability id="surrenders" title="Surrenders"/>

  <!-- Conditions and desecration -->
  <ability id="helpless" title="Cannot act"/>
  <ability id="visible" title="Plain to see"/>
  <ability id="gone" title="Out of the fight"/>
  <ability id="sleepless" title="Rest restores no sanity"/>
  <ability id="half-healing" title="Healing spells heal half"/>
</rulebook>

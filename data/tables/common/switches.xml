<?xml version="1.0" encoding="UTF-8"?>
<!-- The rules that a campaign can switch, and their presets. Open Game Content: see OGL.txt. -->
<rulebook>
  <preset id="house" title="House Rules"
          sets="attack=revised saves=five damage=light-heavy criticals=on
                turning=limited attributes=advanced magic-missile=either sanity=on commoner=on
                necromancer=on backgrounds=on combat-effects=on staves=on holy-symbols=on
                miracles=on overcasting=on desecration=on">
    <p>Sanity, five saves, criticals and the other house rules.</p>
  </preset>

  <preset id="book" title="By the Book">
    <p>The game as printed, with no house rules.</p>
  </preset>

  <switch id="attack" title="Attack Table">
    <value id="book" title="By the book"/>
    <value id="hacz" title="HACZ"/>
    <value id="revised" title="Revised"/>
    <p>
      Where each class gets its attack bonus. The revised table starts fighters at +1; HACZ is one
      number to subtract the roll from.
    </p>
  </switch>

  <switch id="armor-class" title="Armor Class">
    <value id="both" title="Both, as 6 [13]"/>
    <value id="descending" title="Descending, as 6"/>
    <value id="ascending" title="Ascending, as 13"/>
    <p>How armor class is written everywhere. It changes no roll.</p>
  </switch>

  <switch id="saves" title="Saving Throws">
    <value id="single" title="One save"/>
    <value id="five" title="Five categories"/>
    <p>One target for every danger, or one each for death, wands, stone, breath and spells.</p>
  </switch>

  <switch id="damage" title="Weapon Damage">
    <value id="book" title="By the book"/>
    <value id="light-heavy" title="Light and heavy"/>
    <value id="flat" title="A d6 for all"/>
    <p>Light and heavy weapons can roll two dice and keep one, or every weapon can do a d6.</p>
  </switch>

  <switch id="criticals" title="Critical Hits">
    <value id="off" title="Off"/>
    <value id="natural-20" title="Natural 20 only"/>
    <value id="on" title="Natural 20 or top damage"/>
    <p>A critical lets the attacker force a combat effect in place of the damage.</p>
  </switch>

  <switch id="turning" title="Turning Undead">
    <value id="book" title="By the book"/>
    <value id="limited" title="Limited"/>
    <p>
      When limited, intelligent undead get a save, and a D wounds them instead of destroying them.
    </p>
  </switch>

  <switch id="attributes" title="Attribute Bonuses">
    <value id="book" title="By the book"/>
    <value id="advanced" title="Advanced"/>
    <p>The advanced table gives bonuses from −1 to +2, and rerolls all hit dice at each level.</p>
  </switch>

  <switch id="heroes" title="Heroic Characters">
    <value id="off" title="Off"/>
    <value id="4d6" title="4d6, drop the lowest"/>
    <value id="assign" title="Place each roll"/>
    <p>Kinder ways to roll attributes. Both give full hit points at level 1.</p>
  </switch>

  <switch id="alignment" title="Alignments">
    <value id="three" title="Three"/>
    <value id="nine" title="Nine"/>
    <p>Law and Chaos alone, or crossed with Good and Evil.</p>
  </switch>

  <switch id="sequence" title="Combat Sequence">
    <value id="standard" title="Standard"/>
    <value id="alternate" title="Alternate"/>
    <p>The order in which things happen in a round.</p>
  </switch>

  <switch id="death" title="Death">
    <value id="book" title="By the book"/>
    <value id="lenient" title="Lenient"/>
    <p>When lenient, a member of the party falls unconscious before dying, and can be saved.</p>
  </switch>

  <switch id="magic-missile" title="Magic Missile">
    <value id="book" title="By the book"/>
    <value id="automatic" title="Always hits"/>
    <value id="to-hit" title="Rolls to hit"/>
    <value id="either" title="Chosen at each cast"/>
    <p>Whether the missile always strikes, or must hit and does more damage.</p>
  </switch>

  <switch id="sanity" title="Sanity">
    <value id="off" title="Off"/>
    <value id="on" title="On"/>
    <p>Stress wears characters down, and what relieves it can become a habit.</p>
  </switch>

  <switch id="commoner" title="Commoners">
    <value id="off" title="Off"/>
    <value id="on" title="On"/>
    <p>A class of ordinary folk, who may grow into adventurers.</p>
  </switch>

  <switch id="necromancer" title="Necromancers">
    <value id="off" title="Off"/>
    <value id="on" title="On"/>
    <p>A class of magic-users who command the dead.</p>
  </switch>

  <switch id="backgrounds" title="Backgrounds">
    <value id="off" title="Off"/>
    <value id="on" title="On"/>
    <p>A new character rolls a flaw, and a social class that sets the starting gold.</p>
  </switch>

  <switch id="combat-effects" title="Combat Effects">
    <value id="off" title="Off"/>
    <value id="on" title="On"/>
    <p>An attacker may offer to disarm, trip or shove in place of dealing damage.</p>
  </switch>

  <switch id="staves" title="Wizards’ Staves">
    <value id="off" title="Off"/>
    <value id="on" title="On"/>
    <p>A magic-user’s staff stores a few spells until they are needed.</p>
  </switch>

  <switch id="holy-symbols" title="Holy Symbols">
    <value id="off" title="Off"/>
    <value id="on" title="On"/>
    <p>A cleric’s holy symbol stores a few healing spells.</p>
  </switch>

  <switch id="miracles" title="Miracles">
    <value id="off" title="Off"/>
    <value id="on" title="On"/>
    <p>Clerics prepare nothing, and choose each spell as they cast it.</p>
  </switch>

  <switch id="overcasting" title="Overcasting">
    <value id="off" title="Off"/>
    <value id="on" title="On"/>
    <p>A magic-user may attempt a spell of too high a level, at a price.</p>
  </switch>

  <switch id="desecration" title="Desecration">
    <value id="off" title="Off"/>
    <value id="on" title="On"/>
    <p>Disturbing the dead leaves a mark until it is atoned for.</p>
  </switch>
</rulebook>

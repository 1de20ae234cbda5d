<?xml version="1.0" encoding="UTF-8"?>
<!-- Tables that spells call for. Open Game Content: see OGL.txt. -->
<rulebook>
  <table id="sleep-victims" title="Sleep" key="Hit dice" tab="spell-tables" order="40">
    <column id="number" title="Put to sleep" type="dice"/>
    <column id="plus" title="Most added to the hit dice" type="number" hidden="yes"/>
    <row on="0-1" label="Up to 1"><cell>2d8</cell><cell>0</cell></row>
    <row on="2" label="1+ to 2+"><cell>2d6</cell><cell/></row>
    <row on="3" label="3 to 3+"><cell>1d6</cell><cell/></row>
    <row on="4" label="4 to 4+"><cell>1</cell><cell/></row>
    <p ruling="yes">The undead do not sleep. Of mixed targets, only those in the weakest row do.</p>
  </table>

  <table id="confused-creatures" title="Confused Creatures" die="2d6" aliases="confusion" tab="spell-tables"
         order="41">
    <row on="2-5">Attack the caster’s side</row>
    <row on="6-8">Stand idle</row>
    <row on="9-12">Attack one another</row>
  </table>

  <table id="summoned-monsters-1" title="Summoned Monsters I" die="1d6" tab="spell-tables" order="72">
    <row on="1"><cell monster="giant-rat" count="1d6">1d6 giant rats</cell></row>
    <row on="2"><cell monster="dwarf" count="1d3">1d3 dwarves (Chaotic: goblins)</cell></row>
    <row on="3"><cell monster="elf" count="1d3">1d3 elves (Chaotic: hobgoblins)</cell></row>
    <row on="4"><cell monster="kobold" count="1d6">1d6 kobolds</cell></row>
    <row on="5"><cell monster="orc" count="1d3">1d3 orcs</cell></row>
    <row on="6"><cell monster="skeleton" count="1d3">1d3 skeletons</cell></row>
  </table>

  <table id="summoned-monsters-2" title="Summoned Monsters II" die="1d6" tab="spell-tables" order="73">
    <row on="1"><cell monster="hobgoblin" count="1d2">1d2 hobgoblins</cell></row>
    <row on="2"><cell monster="zombie" count="1d2">1d2 zombies</cell></row>
    <row on="3"><cell monster="gnoll" count="1d2">1d2 gnolls</cell></row>
    <row on="4"><cell monster="bugbear" count="1d2">1d2 bugbears</cell></row>
    <row on="5"><cell monster="orc" count="1d6">1d6 orcs</cell></row>
    <row on="6"><cell monster="skeleton" count="1d6">1d6 skeletons</cell></row>
  </table>

  <table id="summoned-monsters-3" title="Summoned Monsters III" die="1d6" tab="spell-tables" order="74">
    <row on="1"><cell monster="bugbear" count="1d4">1d4 bugbears</cell></row>
    <row on="2"><cell monster="harpy" count="1d2">1d2 harpies</cell></row>
    <row on="3"><cell monster="ochre-jelly" count="1d2">1d2 ochre jellies</cell></row>
    <row on="4"><cell monster="wererat" count="1d2">1d2 wererats</cell></row>
    <row on="5"><cell monster="wight" count="1d2">1d2 wights</cell></row>
    <row on="6"><cell monster="wild-boar" count="1d2">1d2 wild boar</cell></row>
  </table>

  <table id="summoned-monsters-4" title="Summoned Monsters IV" die="1d6" tab="spell-tables" order="75">
    <row on="1"><cell monster="gargoyle" count="1">Gargoyle</cell></row>
    <row on="2"><cell monster="ogre" count="1">Ogre</cell></row>
    <row on="3"><cell monster="owlbear" count="1">Owlbear</cell></row>
    <row on="4"><cell monster="shadow" count="1">Shadow</cell></row>
    <row on="5"><cell monster="werewolf" count="1">Werewolf</cell></row>
    <row on="6"><cell monster="wraith" count="1">Wraith</cell></row>
  </table>

  <table id="summoned-monsters-5" title="Summoned Monsters V" die="1d6" tab="spell-tables" order="76">
    <row on="1"><cell monster="cockatrice" count="1">Cockatrice</cell></row>
    <row on="2"><cell monster="manticore" count="1">Manticore</cell></row>
    <row on="3"><cell monster="minotaur" count="1">Minotaur</cell></row>
    <row on="4"><cell monster="ogre-mage" count="1">Ogre mage</cell></row>
    <row on="5"><cell monster="salamander" count="1">Salamander</cell></row>
    <row on="6"><cell monster="troll" count="1">Troll</cell></row>
  </table>

  <table id="summoned-monsters-6" title="Summoned Monsters VI" die="1d10" tab="spell-tables" order="77">
    <row on="1"><cell monster="black-dragon" count="1">Black dragon</cell></row>
    <row on="2"><cell monster="chimera" count="1">Chimera</cell></row>
    <row on="3"><cell monster="efreeti" count="1">Efreeti</cell></row>
    <row on="4"><cell monster="flesh-golem" count="1">Flesh golem</cell></row>
    <row on="5"><cell monster="frost-giant" count="1">Frost giant</cell></row>
    <row on="6"><cell monster="hill-giant" count="1">Hill giant</cell></row>
    <row on="7"><cell monster="hydra" count="1" level="7">Hydra (7 heads)</cell></row>
    <row on="8"><cell monster="mummy" count="1">Mummy</cell></row>
    <row on="9"><cell monster="ogre-mage" count="1d2">1d2 ogre magi</cell></row>
    <row on="10"><cell monster="white-dragon" count="1">White dragon</cell></row>
  </table>

  <table id="summoned-monsters-7" title="Summoned Monsters VII" die="1d10" tab="spell-tables" order="78">
    <row on="1"><cell monster="chimera" count="1d2">1d2 chimerae</cell></row>
    <row on="2"><cell monster="fire-giant" count="1">Fire giant</cell></row>
    <row on="3"><cell monster="hydra" count="1" level="9">Hydra (9 heads)</cell></row>
    <row on="4"><cell monster="iron-golem" count="1">Iron golem</cell></row>
    <row on="5"><cell monster="lich" count="1">Lich</cell></row>
    <row on="6"><cell monster="purple-worm" count="1">Purple worm</cell></row>
    <row on="7"><cell monster="red-dragon" count="1">Red dragon</cell></row>
    <row on="8"><cell monster="stone-golem" count="1">Stone golem</cell></row>
    <row on="9"><cell monster="storm-giant" count="1">Storm giant</cell></row>
    <row on="10"><cell monster="titan" count="1">Titan</cell></row>
  </table>

  <table id="reincarnated-forms" title="Reincarnated Forms" die="1d20" aliases="reincarnation" tab="spell-tables"
         order="79">
    <row on="1"><cell monster="bugbear" count="1">Bugbear</cell></row>
    <row on="2"><cell monster="centaur" count="1">Centaur</cell></row>
    <row on="3">Dog, cat or wolf</row>
    <row on="4"><cell monster="dwarf" count="1">Dwarf</cell></row>
    <row on="5"><cell monster="elf" count="1">Elf</cell></row>
    <row on="6"><cell monster="gnoll" count="1">Gnoll</cell></row>
    <row on="7"><cell monster="goblin" count="1">Goblin</cell></row>
    <row on="8">Half-orc</row>
    <row on="9"><cell monster="harpy" count="1">Harpy</cell></row>
    <row on="10"><cell monster="hobgoblin" count="1">Hobgoblin</cell></row>
    <row on="11"><cell monster="normal-human" count="1">Human</cell></row>
    <row on="12"><cell monster="kobold" count="1">Kobold</cell></row>
    <row on="13"><cell monster="lizardman" count="1">Lizard man</cell></row>
    <row on="14">Lycanthrope</row>
    <row on="15"><cell monster="minotaur" count="1">Minotaur</cell></row>
    <row on="16"><cell monster="ogre" count="1">Ogre</cell></row>
    <row on="17"><cell monster="ogre-mage" count="1">Ogre mage</cell></row>
    <row on="18"><cell monster="orc" count="1">Orc</cell></row>
    <row on="19"><cell monster="troll" count="1">Troll</cell></row>
    <row on="20"><cell monster="wyvern" count="1">Wyvern</cell></row>
  </table>

  <table id="druidic-reincarnation" title="Druidic Reincarnation" die="1d100" tab="spell-tables" order="80">
    <row on="1-75"><cell table="reincarnated-forms">As the magic-user’s spell</cell></row>
    <row on="76-00"><cell table="reincarnated-animals">An animal</cell></row>
  </table>

  <table id="reincarnated-animals" title="Reincarnated Animals" die="1d6" tab="spell-tables" order="81">
    <row on="1"><cell monster="bear" count="1">Bear</cell></row>
    <row on="2"><cell monster="lion" count="1">Lion</cell></row>
    <row on="3">Mouse</row>
    <row on="4">Raven</row>
    <row on="5">Stag</row>
    <row on="6"><cell monster="wolf" count="1">Wolf</cell></row>
  </table>

  <table id="other-planes" title="Other Planes" key="Plane" tab="spell-tables" order="82">
    <column title="Knows"/>
    <column title="Wrong"/>
    <column title="Insanity"/>
    <row on="3"><cell>25%</cell><cell>70%</cell><cell>1%</cell></row>
    <row on="4"><cell>30%</cell><cell>60%</cell><cell>10%</cell></row>
    <row on="5"><cell>40%</cell><cell>50%</cell><cell>20%</cell></row>
    <row on="6"><cell>50%</cell><cell>40%</cell><cell>30%</cell></row>
    <row on="7"><cell>60%</cell><cell>30%</cell><cell>40%</cell></row>
    <row on="8"><cell>70%</cell><cell>25%</cell><cell>45%</cell></row>
    <row on="9"><cell>80%</cell><cell>20%</cell><cell>55%</cell></row>
    <row on="10"><cell>85%</cell><cell>15%</cell><cell>65%</cell></row>
    <row on="11"><cell>90%</cell><cell>10%</cell><cell>75%</cell></row>
    <row on="12"><cell>95%</cell><cell>1%</cell><cell>85%</cell></row>
  </table>

  <table id="prismatic-layers" title="Prismatic Layers" tab="spell-tables" order="83">
    <column title="Layer"/>
    <column title="If touched"/>
    <column title="Blocks"/>
    <column title="Undone by"/>
    <row><cell>Red</cell><cell>12 damage</cell><cell>Magic missiles</cell><cell>Cold</cell></row>
    <row><cell>Orange</cell><cell>24 damage</cell><cell>Normal missiles</cell><cell>Lightning</cell></row>
    <row><cell>Yellow</cell><cell>48 damage</cell><cell>Breath</cell><cell>Magic Missile or a magic arrow</cell></row>
    <row><cell>Green</cell><cell>Save or die</cell><cell>Scrying</cell><cell>Passwall</cell></row>
    <row><cell>Blue</cell><cell>Save or turn to stone</cell><cell>Cleric magic</cell><cell>Disintegrate</cell></row>
    <row><cell>Indigo</cell><cell>Save or die, soul and all</cell><cell>Nothing</cell><cell>Dispel Magic</cell></row>
    <row><cell>Violet</cell><cell>Lasting insanity</cell><cell>Magic-user spells</cell><cell>Continual Light</cell></row>
  </table>
</rulebook>

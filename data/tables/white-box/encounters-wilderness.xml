<?xml version="1.0" encoding="UTF-8"?>
<!-- Who roams the wilderness. Open Game Content: see OGL.txt. -->
<rulebook>
  <table id="wilderness-encounters" title="Wilderness Encounters" die="1d10" tab="wilderness"
         order="10" aliases="wandering monsters, random encounter, outdoors">
    <column id="open" title="Open" die="1d10"/>
    <column id="forest" title="Forest" die="1d10"/>
    <column id="river" title="River" die="1d10"/>
    <column id="swamp" title="Swamp" die="1d10"/>
    <column id="hills" title="Hills" die="1d10"/>
    <column id="desert" title="Desert" die="1d10"/>
    <column id="settled" title="Settled" die="1d6"/>
    <row on="1">
      <cell table="wild-others" column="dragon">Dragon</cell>
      <cell table="wild-others" column="dragon">Dragon</cell>
      <cell table="wild-others" column="dragon">Dragon</cell>
      <cell table="wild-others" column="dragon">Dragon</cell>
      <cell table="wild-others" column="dragon">Dragon</cell>
      <cell table="wild-others" column="dragon">Dragon</cell>
      <cell table="wild-others" column="undead">Undead</cell>
    </row>
    <row on="2">
      <cell table="wild-monsters" column="open">Monster</cell>
      <cell table="wild-monsters" column="open">Monster</cell>
      <cell table="wild-monsters" column="river">Monster</cell>
      <cell table="wild-monsters" column="swamp">Monster</cell>
      <cell table="wild-monsters" column="hills">Monster</cell>
      <cell table="wild-monsters" column="desert">Monster</cell>
      <cell table="wild-humanoids" column="settled">Humanoid</cell>
    </row>
    <row on="3">
      <cell table="wild-animals" column="open">Animal</cell>
      <cell table="wild-animals" column="open">Animal</cell>
      <cell table="wild-animals" column="river">Animal</cell>
      <cell table="wild-others" column="undead">Undead</cell>
      <cell table="wild-animals" column="hills">Animal</cell>
      <cell table="wild-others" column="undead">Undead</cell>
      <cell table="wild-humans" column="settled">Human</cell>
    </row>
    <row on="4">
      <cell table="wild-humanoids" column="open">Humanoid</cell>
      <cell table="wild-animals" column="open">Animal</cell>
      <cell table="wild-animals" column="river">Animal</cell>
      <cell table="wild-animals" column="swamp">Animal</cell>
      <cell table="wild-humanoids" column="hills">Humanoid</cell>
      <cell table="wild-animals" column="hills">Animal</cell>
      <cell table="wild-humans" column="settled">Human</cell>
    </row>
    <row on="5">
      <cell table="wild-humans" column="open">Human</cell>
      <cell table="wild-humanoids" column="open">Humanoid</cell>
      <cell table="wild-humanoids" column="river">Humanoid</cell>
      <cell table="wild-humanoids" column="swamp">Humanoid</cell>
      <cell table="wild-humanoids" column="hills">Humanoid</cell>
      <cell table="wild-humanoids" column="hills">Humanoid</cell>
      <cell table="wild-humans" column="settled">Human</cell>
    </row>
    <row on="6">
      <cell table="wild-humans" column="open">Human</cell>
      <cell table="wild-humans" column="open">Human</cell>
      <cell table="wild-humans" column="river">Human</cell>
      <cell table="wild-humans" column="swamp">Human</cell>
      <cell table="wild-humans" column="hills">Human</cell>
      <cell table="wild-humans" column="hills">Human</cell>
      <cell table="wild-humanoids" column="settled">Humanoid</cell>
    </row>
    <row on="7">
      <cell table="wild-humanoids" column="open">Humanoid</cell>
      <cell table="wild-humanoids" column="open">Humanoid</cell>
      <cell table="wild-animals" column="river">Animal</cell>
      <cell table="wild-animals" column="swamp">Animal</cell>
      <cell table="wild-humanoids" column="hills">Humanoid</cell>
      <cell table="wild-humanoids" column="hills">Humanoid</cell>
      <cell/>
    </row>
    <row on="8">
      <cell table="wild-animals" column="open">Animal</cell>
      <cell table="wild-animals" column="open">Animal</cell>
      <cell table="wild-animals" column="river">Animal</cell>
      <cell table="wild-others" column="undead">Undead</cell>
      <cell table="wild-humanoids" column="hills">Humanoid</cell>
      <cell table="wild-animals" column="hills">Animal</cell>
      <cell/>
    </row>
    <row on="9">
      <cell table="wild-monsters" column="open">Monster</cell>
      <cell table="wild-monsters" column="open">Monster</cell>
      <cell table="wild-monsters" column="river">Monster</cell>
      <cell table="wild-monsters" column="swamp">Monster</cell>
      <cell table="wild-animals" column="hills">Animal</cell>
      <cell table="wild-others" column="undead">Undead</cell>
      <cell/>
    </row>
    <row on="10">
      <cell table="lycanthropes">Lycanthrope</cell>
      <cell table="lycanthropes">Lycanthrope</cell>
      <cell table="lycanthropes">Lycanthrope</cell>
      <cell table="lycanthropes">Lycanthrope</cell>
      <cell table="wild-others" column="giant">Giant</cell>
      <cell table="wild-monsters" column="desert">Monster</cell>
      <cell/>
    </row>
  </table>

  <table id="wild-animals" title="Wild Animals" die="1d6" tab="wilderness" order="51">
    <column id="open" title="Open, forest" die="1d6"/>
    <column id="river" title="River" die="1d6"/>
    <column id="swamp" title="Swamp" die="1d6"/>
    <column id="hills" title="Hills, desert" die="1d6"/>
    <row on="1">
      <cell monster="worg">Worg</cell>
      <cell monster="giant-rat">Giant Rat</cell>
      <cell monster="giant-rat">Giant Rat</cell>
      <cell monster="giant-snake">Giant Snake</cell>
    </row>
    <row on="2">
      <cell monster="giant-snake">Giant Snake</cell>
      <cell table="centipedes">Giant Centipede</cell>
      <cell monster="giant-snake">Giant Snake</cell>
      <cell monster="worg">Worg</cell>
    </row>
    <row on="3">
      <cell monster="giant-spider">Giant Spider</cell>
      <cell monster="giant-snake">Giant Snake</cell>
      <cell monster="giant-spider">Giant Spider</cell>
      <cell monster="giant-rat">Giant Rat</cell>
    </row>
    <row on="4">
      <cell monster="giant-rat">Giant Rat</cell>
      <cell monster="giant-fire-beetle">Giant Fire Beetle</cell>
      <cell table="centipedes">Giant Centipede</cell>
      <cell monster="giant-spider">Giant Spider</cell>
    </row>
    <row on="5">
      <cell monster="giant-fire-beetle">Giant Fire Beetle</cell>
      <cell monster="giant-spider">Giant Spider</cell>
      <cell monster="giant-fire-beetle">Giant Fire Beetle</cell>
      <cell table="centipedes">Giant Centipede</cell>
    </row>
    <row on="6">
      <cell table="centipedes">Giant Centipede</cell>
      <cell monster="stirge">Stirge</cell>
      <cell monster="stirge">Stirge</cell>
      <cell monster="stirge">Stirge</cell>
    </row>
  </table>

  <table id="wild-humans" title="Humans in the Wild" die="1d10" tab="wilderness" order="52">
    <column id="open" title="Open, forest" die="1d10"/>
    <column id="river" title="River" die="1d10"/>
    <column id="swamp" title="Swamp" die="1d10"/>
    <column id="hills" title="Hills, desert" die="1d10"/>
    <column id="settled" title="Settled" die="1d10"/>
    <row on="1">
      <cell table="adventurers">Adventurers</cell>
      <cell table="adventurers">Adventurers</cell>
      <cell table="adventurers">Adventurers</cell>
      <cell table="adventurers">Adventurers</cell>
      <cell table="adventurers">Adventurers</cell>
    </row>
    <row on="2">
      <cell class="cleric" level="3">Clerics</cell>
      <cell monster="berserker">Berserker</cell>
      <cell class="magic-user" level="3">Mages</cell>
      <cell monster="berserker">Berserker</cell>
      <cell monster="bandit">Bandit</cell>
    </row>
    <row on="3">
      <cell class="fighter" level="3">Fighters</cell>
      <cell class="fighter" level="3">Fighters</cell>
      <cell monster="berserker">Berserker</cell>
      <cell class="fighter" level="3">Fighters</cell>
      <cell class="cleric" level="3">Clerics</cell>
    </row>
    <row on="4">
      <cell monster="bandit">Bandit</cell>
      <cell monster="bandit">Pirate</cell>
      <cell class="fighter" level="3">Fighters</cell>
      <cell monster="bandit">Bandit</cell>
      <cell class="commoner">Common folk</cell>
    </row>
    <row on="5">
      <cell class="commoner">Common folk</cell>
      <cell monster="bandit">Pirate</cell>
      <cell monster="bandit">Bandit</cell>
      <cell monster="bandit">Bandit</cell>
      <cell class="commoner">Common folk</cell>
    </row>
    <row on="6">
      <cell monster="bandit">Bandit</cell>
      <cell monster="bandit">Bandit</cell>
      <cell monster="bandit">Bandit</cell>
      <cell monster="bandit">Bandit</cell>
      <cell class="commoner">Common folk</cell>
    </row>
    <row on="7">
      <cell monster="soldier">Soldier</cell>
      <cell class="fighter" level="3">Fighters</cell>
      <cell class="fighter" level="3">Fighters</cell>
      <cell class="fighter" level="3">Fighters</cell>
      <cell monster="soldier">Soldier</cell>
    </row>
    <row on="8">
      <cell class="fighter" level="3">Fighters</cell>
      <cell monster="berserker">Berserker</cell>
      <cell monster="berserker">Berserker</cell>
      <cell monster="berserker">Berserker</cell>
      <cell monster="soldier">Soldier</cell>
    </row>
    <row on="9">
      <cell monster="berserker">Berserker</cell>
      <cell class="magic-user" level="3">Mages</cell>
      <cell class="magic-user" level="3">Mages</cell>
      <cell class="cleric" level="3">Clerics</cell>
      <cell class="fighter" level="3">Fighters</cell>
    </row>
    <row on="10">
      <cell class="magic-user" level="3">Mages</cell>
      <cell class="cleric" level="3">Clerics</cell>
      <cell class="cleric" level="3">Clerics</cell>
      <cell class="magic-user" level="3">Mages</cell>
      <cell class="magic-user" level="3">Mages</cell>
    </row>
    <p ruling="yes">
      Clerics, fighters and mages are of level 3. Pirates fight as bandits, and common folk as
      commoners.
    </p>
  </table>

  <table id="wild-humanoids" title="Humanoids in the Wild" die="1d10" tab="wilderness" order="53">
    <column id="open" title="Open, forest" die="1d10"/>
    <column id="river" title="River" die="1d6"/>
    <column id="swamp" title="Swamp" die="1d8"/>
    <column id="hills" title="Hills, desert" die="1d10"/>
    <column id="settled" title="Settled" die="1d5"/>
    <row on="1">
      <cell monster="ogre">Ogre</cell>
      <cell monster="ogre">Ogre</cell>
      <cell monster="ogre">Ogre</cell>
      <cell monster="ogre-mage">Ogre Mage</cell>
      <cell monster="goblin">Goblin</cell>
    </row>
    <row on="2">
      <cell monster="gnoll">Gnoll</cell>
      <cell monster="gnoll">Gnoll</cell>
      <cell monster="bugbear">Bugbear</cell>
      <cell monster="gnoll">Gnoll</cell>
      <cell monster="dwarf">Dwarf</cell>
    </row>
    <row on="3">
      <cell monster="hobgoblin">Hobgoblin</cell>
      <cell monster="orc">Orc</cell>
      <cell monster="orc">Orc</cell>
      <cell monster="hobgoblin">Hobgoblin</cell>
      <cell monster="elf">Elf</cell>
    </row>
    <row on="4">
      <cell monster="elf">Elf</cell>
      <cell monster="lizardman">Lizardman</cell>
      <cell monster="lizardman">Lizardman</cell>
      <cell monster="dwarf">Dwarf</cell>
      <cell monster="kobold">Kobold</cell>
    </row>
    <row on="5">
      <cell monster="gnome">Gnome</cell>
      <cell monster="hobgoblin">Hobgoblin</cell>
      <cell monster="lizardman">Lizardman</cell>
      <cell monster="kobold">Kobold</cell>
      <cell monster="gnome">Gnome</cell>
    </row>
    <row on="6">
      <cell monster="orc">Orc</cell>
      <cell monster="troll">Troll</cell>
      <cell monster="kobold">Kobold</cell>
      <cell monster="orc">Orc</cell>
      <cell/>
    </row>
    <row on="7">
      <cell monster="sidhe">Sidhe</cell>
      <cell/>
      <cell monster="hobgoblin">Hobgoblin</cell>
      <cell monster="goblin">Goblin</cell>
      <cell/>
    </row>
    <row on="8">
      <cell monster="kobold">Kobold</cell>
      <cell/>
      <cell monster="troll">Troll</cell>
      <cell monster="troll">Troll</cell>
      <cell/>
    </row>
    <row on="9">
      <cell monster="bugbear">Bugbear</cell><cell/><cell/><cell monster="ogre">Ogre</cell><cell/>
    </row>
    <row on="10">
      <cell monster="troll">Troll</cell><cell/><cell/><cell monster="minotaur">Minotaur</cell><cell/>
    </row>
  </table>

  <table id="wild-monsters" title="Monsters in the Wild" die="1d12" tab="wilderness" order="54">
    <column id="open" title="Open, forest" die="1d10"/>
    <column id="desert" title="Desert" die="1d8"/>
    <column id="hills" title="Hills" die="1d12"/>
    <column id="swamp" title="Swamp" die="1d6"/>
    <column id="river" title="River" die="1d6"/>
    <row on="1">
      <cell monster="unicorn">Unicorn</cell>
      <cell monster="salamander">Salamander</cell>
      <cell monster="basilisk">Basilisk</cell>
      <cell monster="medusa">Medusa</cell>
      <cell monster="sea-serpent">Sea Serpent</cell>
    </row>
    <row on="2">
      <cell monster="dryad">Dryad</cell>
      <cell monster="purple-worm">Purple Worm</cell>
      <cell monster="chimera">Chimera</cell>
      <cell monster="dryad">Dryad</cell>
      <cell monster="basilisk">Basilisk</cell>
    </row>
    <row on="3">
      <cell monster="centaur">Centaur</cell>
      <cell monster="basilisk">Basilisk</cell>
      <cell monster="gorgon">Gorgon</cell>
      <cell monster="basilisk">Basilisk</cell>
      <cell monster="chimera">Chimera</cell>
    </row>
    <row on="4">
      <cell monster="basilisk">Basilisk</cell>
      <cell monster="gorgon">Gorgon</cell>
      <cell monster="griffon">Griffon</cell>
      <cell monster="cockatrice">Cockatrice</cell>
      <cell monster="harpy">Harpy</cell>
    </row>
    <row on="5">
      <cell monster="wererat">Wererat</cell>
      <cell monster="manticore">Manticore</cell>
      <cell monster="harpy">Harpy</cell>
      <cell monster="chimera">Chimera</cell>
      <cell monster="medusa">Medusa</cell>
    </row>
    <row on="6">
      <cell monster="cockatrice">Cockatrice</cell>
      <cell monster="medusa">Medusa</cell>
      <cell monster="werewolf">Werewolf</cell>
      <cell monster="harpy">Harpy</cell>
      <cell monster="pegasus">Pegasus</cell>
    </row>
    <row on="7">
      <cell monster="blink-dog">Blink Dog</cell>
      <cell monster="roc">Roc</cell>
      <cell monster="hippogriff">Hippogriff</cell>
      <cell/>
      <cell/>
    </row>
    <row on="8">
      <cell monster="werewolf">Werewolf</cell>
      <cell table="wild-monsters" column="desert" die="1d7">Roll again</cell>
      <cell monster="manticore">Manticore</cell>
      <cell/>
      <cell/>
    </row>
    <row on="9">
      <cell monster="chimera">Chimera</cell><cell/><cell monster="medusa">Medusa</cell><cell/><cell/>
    </row>
    <row on="10">
      <cell monster="manticore">Manticore</cell>
      <cell/>
      <cell monster="pegasus">Pegasus</cell>
      <cell/>
      <cell/>
    </row>
    <row on="11">
      <cell/><cell/><cell monster="roc">Roc</cell><cell/><cell/>
    </row>
    <row on="12">
      <cell/><cell/><cell monster="wererat">Wererat</cell><cell/><cell/>
    </row>
  </table>

  <table id="wild-others" title="Dragons, Undead and Giants" die="1d12" tab="wilderness" order="55">
    <column id="dragon" title="Dragon" die="1d8"/>
    <column id="undead" title="Undead" die="1d12"/>
    <column id="giant" title="Giant" die="1d10"/>
    <row on="1">
      <cell monster="gold-dragon">Gold Dragon</cell>
      <cell monster="banshee">Banshee</cell>
      <cell monster="efreeti">Efreeti</cell>
    </row>
    <row on="2">
      <cell monster="blue-dragon">Blue Dragon</cell>
      <cell monster="wraith">Wraith</cell>
      <cell monster="djinni">Djinni</cell>
    </row>
    <row on="3">
      <cell monster="black-dragon">Black Dragon</cell>
      <cell monster="shadow">Shadow</cell>
      <cell monster="frost-giant">Frost Giant</cell>
    </row>
    <row on="4">
      <cell monster="green-dragon">Green Dragon</cell>
      <cell monster="ghoul">Ghoul</cell>
      <cell monster="stone-giant">Stone Giant</cell>
    </row>
    <row on="5">
      <cell monster="red-dragon">Red Dragon</cell>
      <cell monster="skeleton">Skeleton</cell>
      <cell monster="hill-giant">Hill Giant</cell>
    </row>
    <row on="6">
      <cell monster="white-dragon">White Dragon</cell>
      <cell monster="zombie">Zombie</cell>
      <cell monster="storm-giant">Storm Giant</cell>
    </row>
    <row on="7">
      <cell monster="wyvern">Wyvern</cell>
      <cell monster="wight">Wight</cell>
      <cell monster="fire-giant">Fire Giant</cell>
    </row>
    <row on="8">
      <cell monster="hydra">Hydra</cell>
      <cell monster="mummy">Mummy</cell>
      <cell monster="cloud-giant">Cloud Giant</cell>
    </row>
    <row on="9">
      <cell/><cell monster="spectre">Spectre</cell><cell monster="firbolg-giant">Firbolg Giant</cell>
    </row>
    <row on="10">
      <cell/><cell monster="vampire">Vampire</cell><cell monster="treant">Treant</cell>
    </row>
    <row on="11">
      <cell/><cell monster="death-knight">Death Knight</cell><cell/>
    </row>
    <row on="12">
      <cell/><cell monster="lich">Lich</cell><cell/>
    </row>
  </table>

  <table id="lycanthropes" title="Lycanthropes" die="1d3" tab="dungeon-monsters" order="56">
    <column title="Met"/>
    <row on="1"><cell monster="wererat">Wererat</cell></row>
    <row on="2"><cell monster="werewolf">Werewolf</cell></row>
    <row on="3"><cell monster="werebear">Werebear</cell></row>
    <p ruling="yes">The book has no table for these, so each is as likely.</p>
  </table>

  <table id="centipedes" title="Giant Centipedes" die="1d3" tab="dungeon-monsters" order="57">
    <column title="Met"/>
    <row on="1"><cell monster="small-giant-centipede">Small</cell></row>
    <row on="2"><cell monster="medium-giant-centipede">Medium</cell></row>
    <row on="3"><cell monster="large-giant-centipede">Large</cell></row>
    <p ruling="yes">The book has no table for these, so each is as likely.</p>
  </table>

  <table id="adventurers" title="Adventurers" die="1d4" tab="dungeon-monsters" order="58">
    <column title="Met"/>
    <row on="1"><cell class="cleric" level="3">Cleric 3</cell></row>
    <row on="2"><cell class="fighter" level="3">Fighter 3</cell></row>
    <row on="3"><cell class="magic-user" level="3">Magic-User 3</cell></row>
    <row on="4"><cell class="thief" level="3">Thief 3</cell></row>
    <p ruling="yes">The book has no table for these. They are of level 3.</p>
  </table>

  <monster id="giant-snake" title="Giant Snake" ac="6" hd="4" move="9" challenge="4" xp="120"
           aliases="serpent">
    <attack title="Bite" damage="1d6"/>
    <p>A great serpent of the wilds.</p>
    <p ruling="yes">
      The encounter tables name it, but the book gives no figures. These are Rushlight’s own.
    </p>
  </monster>
</rulebook>

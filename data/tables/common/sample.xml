<?xml version="1.0" encoding="UTF-8"?>
<!-- The sample party, as the commands that make it. Goods are named so that every game has them. -->
<rulebook>
  <card id="sample-party" hidden="yes">
    <p>add Borg fighter level=3 str=16 int=8 wis=9 con=15 dex=11 cha=10 hp=17 xp=4650 gold=38
       weapon=long sword armor=chain mail shield=yes background=Laborer flaw=Brutally honest</p>
    <p>give Borg backpack</p>
    <p>give Borg hemp rope</p>
    <p>give Borg 6 torch</p>
    <p>give Borg 7 trail rations</p>

    <p>add Thora fighter level=2 race=dwarf str=15 int=10 wis=12 con=16 dex=9 cha=8 hp=12 xp=3100
       gold=64 weapon=battle axe armor=plate mail background=Upper artisan flaw=Greedy
       languages=Dwarvish</p>
    <p>give Thora backpack</p>
    <p>give Thora 12 iron spike</p>
    <p>give Thora 7 trail rations</p>

    <p>add Mira cleric level=4 str=12 int=11 wis=16 con=12 dex=10 cha=14 hp=14 xp=6900 gold=22
       weapon=mace armor=chain mail shield=yes background=Lower noble flaw=Saintly</p>
    <p>give Mira wooden holy symbol</p>
    <p>give Mira holy water</p>
    <p>give Mira 7 trail rations</p>

    <p>add Rael magic-user level=5 alignment=neutral str=8 int=17 wis=12 con=10 dex=13 cha=11 hp=11
       xp=21400 gold=210 weapon=dagger background=Artisan or merchant flaw=Unquiet mind
       languages=Elvish, Draconic, Old Imperial
       notes="Has not slept well since reading the inscription in the barrow."</p>
    <p>give Rael lantern</p>
    <p>give Rael 4 oil</p>
    <p>give Rael 7 trail rations</p>
    <p>memorize Rael sleep</p>
    <p>memorize Rael magic missile</p>
    <p>memorize Rael magic missile</p>
    <p>memorize Rael read magic</p>
    <p>memorize Rael invisibility</p>
    <p>memorize Rael web</p>
    <p>memorize Rael fireball</p>
    <p>dismiss Rael light</p>
    <p>store Rael sleep spend=no</p>

    <p>add Wick thief level=3 race=halfling alignment=neutral str=9 int=12 wis=10 con=11 dex=17
       cha=13 hp=10 xp=3300 gold=87 weapon=short sword armor=leather armor background=Common
       flaw=Compulsive liar</p>
    <p>give Wick short bow</p>
    <p>give Wick 20 arrow</p>
    <p>give Wick grappling hook</p>
    <p>give Wick 14 trail rations</p>

    <p>add Bill the Blacksmith commoner str=11 int=10 wis=11 con=10 dex=12 cha=9 hp=4 xp=90
       gold=131</p>
    <p>give Bill club name="Smith’s hammer" damage=1d6-1</p>
    <p>give Bill "Leather apron" listed=no armor=1</p>

    <p>purse 120</p>
    <p>set Borg hp-now=12</p>
    <p>set Rael sanity=3</p>
    <p>relieve Rael alcohol</p>
    <p>relieve Rael alcohol</p>
  </card>
</rulebook>

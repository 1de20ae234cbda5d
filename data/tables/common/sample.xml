<?xml version="1.0" encoding="UTF-8"?>
<!-- The sample party, as the commands that make it. -->
<rulebook>
  <card id="sample-party" hidden="yes">
    <p>add Borg fighter level=3 str=16 int=8 wis=9 con=15 dex=11 cha=10 hp=17 xp=4650
       weapon=long sword armor=chain mail shield=yes</p>
    <p>add Thora fighter level=2 race=dwarf str=15 int=10 wis=12 con=16 dex=9 cha=8 hp=12 xp=3100
       weapon=battle axe armor=plate mail</p>
    <p>add Mira cleric level=4 str=12 int=11 wis=16 con=12 dex=10 cha=14 hp=14 xp=6900
       weapon=mace armor=chain mail shield=yes</p>
    <p>add Rael magic-user level=5 alignment=neutral str=8 int=17 wis=12 con=10 dex=13 cha=11 hp=11
       xp=21400 weapon=dagger</p>
    <p>add Wick thief level=3 race=halfling alignment=neutral str=9 int=12 wis=10 con=11 dex=17
       cha=13 hp=10 xp=3300 weapon=short sword armor=leather armor</p>
    <p>add Bill the Blacksmith commoner str=11 int=10 wis=11 con=10 dex=12 cha=9 hp=4 xp=90 gold=131
       weapon=club ac=8</p>
    <p>memorize Rael sleep</p>
    <p>memorize Rael magic-missile</p>
    <p>memorize Rael magic-missile</p>
    <p>memorize Rael read-magic</p>
    <p>memorize Rael invisibility</p>
    <p>memorize Rael web</p>
    <p>memorize Rael fireball</p>
    <p>give Borg 6 torch</p>
    <p>give Thora 18 trail-rations</p>
    <p>set Borg hp-now=12</p>
    <p>set Rael sanity=3</p>
    <p>relieve Rael alcohol</p>
    <p>relieve Rael alcohol</p>
  </card>
</rulebook>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Monsters of the house. Open Game Content: see OGL.txt. -->
<rulebook>
  <monster id="orf" title="Orf" ac="6" hd="1+1" move="12" challenge="1" xp="15" kinds="person">
    <attack title="Weapon" damage="1d6"/>
    <attack title="Fist" damage="1d3" instead="yes"/>
    <trait id="enrages"/>
    <p>
      A mad wizard’s cross of orc and dwarf, dim and quick to anger. A family is two or three males,
      one of them armed, a female, and young.
    </p>
    <p ruling="yes">Once wounded it is enraged, and makes no morale checks.</p>
  </monster>

  <monster id="shab-ittoq" title="Shab-Ittoq" ac="0" hd="10" move="12" move-note="swims" save="6"
           challenge="10" xp="1400" aliases="tentacle, eldritch horror">
    <attack title="Smash" damage="3d6"/>
    <trait id="horror"/>
    <trait id="returns"/>
    <p>
      The severed tentacle of a sleeping god, alive by itself and herald to its cults. At 0 hit
      points it melts into slime, and is whole again by the next full moon.
    </p>
    <p ruling="yes">Dawn comes at {dawn-hour}:00, and the moon is full every {moon-days} days.</p>
  </monster>
</rulebook>

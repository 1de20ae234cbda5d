<?xml version="1.0" encoding="UTF-8"?>
<!-- The base games; the first is the default. Open Game Content: see OGL.txt. -->
<rulebook>
  <game id="white-box" title="White Box">
    <p>Four classes, a d6 for nearly everything, and one saving throw.</p>
  </game>

  <game id="complete" title="Complete">
    <p>Nine classes, five races, a die for each weapon, and spells to level 9.</p>
    <without rule="damage=light-heavy">Each weapon in Complete already has a die of its own.</without>
  </game>
</rulebook>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Saving throws. Open Game Content: see OGL.txt. -->
<rulebook>
  <tab id="saves" title="Saves" tab="combat" order="20"/>

  <table id="single-saves" title="Saving Throws" from="fighter-levels" key="Level" merge="yes"
         aliases="single save" tab="saves" order="25">
    <column title="Asn" formula="assassin-levels/save"/>
    <column title="Clr" formula="cleric-levels/save"/>
    <column title="Drd" formula="druid-levels/save"/>
    <column title="Ftr" formula="save"/>
    <column title="M-U" formula="magic-user-levels/save"/>
    <column title="Mnk" formula="monk-levels/save"/>
    <column title="Pal" formula="paladin-levels/save"/>
    <column title="Rgr" formula="ranger-levels/save"/>
    <column title="Thf" formula="thief-levels/save"/>
    <p>Roll a d20 and add any bonuses. The save passes if that reaches the target.</p>
    <p when="saves=five">This save serves for stress checks, and for dangers outside the five categories.</p>
  </table>

  <table id="save-bonuses" title="Save Bonuses" when="saves=single" tab="saves" order="20">
    <column title="Who"/>
    <column id="bonus" title="Bonus" type="bonus"/>
    <column title="Against"/>
    <row><cell>Cleric, monk</cell><cell>+2</cell><cell>Poison, paralysis</cell></row>
    <row><cell>Druid</cell><cell>+2</cell><cell>Fire</cell></row>
    <row><cell>Magic-user</cell><cell>+2</cell><cell>Spells, wands, staves</cell></row>
    <row><cell>Thief</cell><cell>+2</cell><cell>Traps, wands, staves, other devices</cell></row>
    <row><cell>Dwarf, halfling</cell><cell>+4</cell><cell>Magic</cell></row>
  </table>

  <card id="five-saves" title="Five Saving Throws" when="saves=five" aliases="saving throws, save categories"
        tab="saves" order="20">
    <p>Roll a d20 and add any bonuses. The save passes if that reaches the target for the danger.</p>
    <p ruling="yes">Druids and monks use the cleric’s rows, rangers the fighter’s, and assassins the thief’s.
      Paladins use the fighter’s, at +2.</p>
    <p ruling="yes">Other class bonuses to saves are dropped. Racial bonuses against magic stay, for wands and
      spells.</p>
    <p ruling="yes">Poison counts as death, and paralysis as stone. Commoners and monsters keep their single
      save.</p>
  </card>

  <card id="casting" title="Casting Spells" aliases="memorize, prepare spells, interrupt" tab="magic"
        order="14">
    <p>A caster prepares spells into the slots for their level, and each is gone once it is cast. Magic-users
      prepare from a book; clerics and druids choose from their whole list.</p>
    <p>Spells are declared before initiative. A caster who is hurt while casting loses the spell.</p>
  </card>
</rulebook>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Five saving throws, and what each is rolled against. Open Game Content: see OGL.txt. -->
<rulebook>
  <table id="saves-fighter" title="Fighter Saves" key="Level" tab="saves" order="10"
         when="saves=five" aliases="saving throws, fighting man">
    <column id="death" title="Death" type="number"/>
    <column id="wands" title="Wands" type="number"/>
    <column id="stone" title="Stone" type="number"/>
    <column id="breath" title="Breath" type="number"/>
    <column id="spells" title="Spells" type="number"/>
    <row on="1-3"><cell>12</cell><cell>13</cell><cell>14</cell><cell>15</cell><cell>16</cell></row>
    <row on="4-6"><cell>10</cell><cell>11</cell><cell>12</cell><cell>13</cell><cell>14</cell></row>
    <row on="7-9"><cell>8</cell><cell>9</cell><cell>10</cell><cell>10</cell><cell>12</cell></row>
    <row on="10-12"><cell>6</cell><cell>7</cell><cell>8</cell><cell>8</cell><cell>10</cell></row>
    <row on="13+"><cell>4</cell><cell>5</cell><cell>5</cell><cell>5</cell><cell>8</cell></row>
    <p ruling="yes">The Elf class uses these rows.</p>
  </table>

  <table id="saves-cleric" title="Cleric Saves" key="Level" tab="saves" order="11"
         when="saves=five" aliases="saving throws, priest">
    <column id="death" title="Death" type="number"/>
    <column id="wands" title="Wands" type="number"/>
    <column id="stone" title="Stone" type="number"/>
    <column id="breath" title="Breath" type="number"/>
    <column id="spells" title="Spells" type="number"/>
    <row on="1-4"><cell>11</cell><cell>12</cell><cell>14</cell><cell>16</cell><cell>15</cell></row>
    <row on="5-8"><cell>9</cell><cell>10</cell><cell>12</cell><cell>14</cell><cell>12</cell></row>
    <row on="9-12"><cell>6</cell><cell>7</cell><cell>9</cell><cell>11</cell><cell>9</cell></row>
    <row on="13+"><cell>3</cell><cell>5</cell><cell>7</cell><cell>8</cell><cell>7</cell></row>
  </table>

  <table id="saves-magic-user" title="Magic-User Saves" key="Level" tab="saves" order="12"
         when="saves=five" aliases="saving throws, mage, wizard">
    <column id="death" title="Death" type="number"/>
    <column id="wands" title="Wands" type="number"/>
    <column id="stone" title="Stone" type="number"/>
    <column id="breath" title="Breath" type="number"/>
    <column id="spells" title="Spells" type="number"/>
    <row on="1-5"><cell>13</cell><cell>14</cell><cell>13</cell><cell>16</cell><cell>15</cell></row>
    <row on="6-10"><cell>11</cell><cell>12</cell><cell>11</cell><cell>14</cell><cell>12</cell></row>
    <row on="11-15"><cell>8</cell><cell>9</cell><cell>8</cell><cell>11</cell><cell>8</cell></row>
    <row on="16+"><cell>5</cell><cell>6</cell><cell>5</cell><cell>8</cell><cell>3</cell></row>
    <p ruling="yes">Necromancers use these rows.</p>
  </table>

  <table id="saves-thief" title="Thief Saves" key="Level" tab="saves" order="13" when="saves=five"
         aliases="saving throws, rogue">
    <column id="death" title="Death" type="number"/>
    <column id="wands" title="Wands" type="number"/>
    <column id="stone" title="Stone" type="number"/>
    <column id="breath" title="Breath" type="number"/>
    <column id="spells" title="Spells" type="number"/>
    <row on="1"><cell>13</cell><cell>14</cell><cell>13</cell><cell>15</cell><cell>16</cell></row>
    <row on="2-3"><cell>12</cell><cell>14</cell><cell>12</cell><cell>14</cell><cell>15</cell></row>
    <row on="4-5"><cell>11</cell><cell>11</cell><cell>11</cell><cell>13</cell><cell>14</cell></row>
    <row on="6-7"><cell>10</cell><cell>11</cell><cell>10</cell><cell>12</cell><cell>13</cell></row>
    <row on="8-9"><cell>9</cell><cell>8</cell><cell>9</cell><cell>11</cell><cell>12</cell></row>
    <row on="10+"><cell>8</cell><cell>8</cell><cell>8</cell><cell>10</cell><cell>11</cell></row>
  </table>

  <card id="five-saves" title="Five Saving Throws" tab="saves" order="20" when="saves=five"
        aliases="saving throws, save categories">
    <p>
      Roll a d20 and add any bonuses. The save passes if that reaches the target for the danger.
    </p>
    <p ruling="yes">
      Class bonuses to saves are dropped. Racial bonuses against magic stay, for wands and spells.
    </p>
    <p ruling="yes">
      Poison counts as death, and paralysis as stone. Commoners and monsters keep their single save.
    </p>
    <p ruling="yes">
      Thieves use the book’s optional table. Past level 10 the other classes use the bands of
      Complete.
    </p>
  </card>

  <table id="hazards" title="What to Save Against" tab="saves" order="22" when="saves=five"
         aliases="hazards">
    <column title="Danger"/>
    <column id="category" title="Save"/>
    <row id="death" aliases="death ray"><cell>Death</cell><cell>Death</cell></row>
    <row id="poison" aliases="venom"><cell>Poison</cell><cell>Death</cell></row>
    <row id="wands" aliases="rays"><cell>Wands</cell><cell>Wands</cell></row>
    <row id="stone" aliases="petrification, gaze"><cell>Stone</cell><cell>Stone</cell></row>
    <row id="paralysis"><cell>Paralysis</cell><cell>Stone</cell></row>
    <row id="breath" aliases="dragon breath"><cell>Breath</cell><cell>Breath</cell></row>
    <row id="spells" aliases="magic"><cell>Spells</cell><cell>Spells</cell></row>
    <row id="staves"><cell>Staves</cell><cell>Spells</cell></row>
    <row id="traps"><cell>Traps</cell><cell/></row>
    <p>Anything else takes the single save.</p>
  </table>

  <table id="save-modifiers-fighter" title="Fighter Save Modifiers" from="save-bases" key="Level"
         tab="saves" order="50" when="saves=five">
    <column id="base" title="Base" type="number" formula="fighter"/>
    <column id="death" title="Death" type="bonus" formula="saves-fighter/death - fighter"/>
    <column id="wands" title="Wands" type="bonus" formula="saves-fighter/wands - fighter"/>
    <column id="stone" title="Stone" type="bonus" formula="saves-fighter/stone - fighter"/>
    <column id="breath" title="Breath" type="bonus" formula="saves-fighter/breath - fighter"/>
    <column id="spells" title="Spells" type="bonus" formula="saves-fighter/spells - fighter"/>
    <p>Add a modifier to this base, not to the book’s single save.</p>
  </table>

  <table id="save-modifiers-cleric" title="Cleric Save Modifiers" from="save-bases" key="Level"
         tab="saves" order="51" when="saves=five">
    <column id="base" title="Base" type="number" formula="cleric"/>
    <column id="death" title="Death" type="bonus" formula="saves-cleric/death - cleric"/>
    <column id="wands" title="Wands" type="bonus" formula="saves-cleric/wands - cleric"/>
    <column id="stone" title="Stone" type="bonus" formula="saves-cleric/stone - cleric"/>
    <column id="breath" title="Breath" type="bonus" formula="saves-cleric/breath - cleric"/>
    <column id="spells" title="Spells" type="bonus" formula="saves-cleric/spells - cleric"/>
    <p>Add a modifier to this base, not to the book’s single save.</p>
  </table>

  <table id="save-modifiers-magic-user" title="Magic-User Save Modifiers" from="save-bases"
         key="Level" tab="saves" order="52" when="saves=five">
    <column id="base" title="Base" type="number" formula="magic-user"/>
    <column id="death" title="Death" type="bonus" formula="saves-magic-user/death - magic-user"/>
    <column id="wands" title="Wands" type="bonus" formula="saves-magic-user/wands - magic-user"/>
    <column id="stone" title="Stone" type="bonus" formula="saves-magic-user/stone - magic-user"/>
    <column id="breath" title="Breath" type="bonus" formula="saves-magic-user/breath - magic-user"/>
    <column id="spells" title="Spells" type="bonus" formula="saves-magic-user/spells - magic-user"/>
    <p>Add a modifier to this base, not to the book’s single save.</p>
  </table>

  <table id="save-bases" title="Bases of the Save Modifiers" key="Level" when="saves=five"
         hidden="yes">
    <column id="cleric" title="Cleric" type="number"/>
    <column id="fighter" title="Fighter" type="number"/>
    <column id="magic-user" title="Magic-User" type="number"/>
    <row on="1"><cell>14</cell><cell>15</cell><cell>14</cell></row>
    <row on="2"><cell>13</cell><cell>14</cell><cell>13</cell></row>
    <row on="3"><cell>12</cell><cell>13</cell><cell>12</cell></row>
    <row on="4"><cell>11</cell><cell>12</cell><cell>11</cell></row>
    <row on="5"><cell>10</cell><cell>11</cell><cell>10</cell></row>
    <row on="6"><cell>9</cell><cell>10</cell><cell>9</cell></row>
    <row on="7"><cell>8</cell><cell>9</cell><cell>8</cell></row>
    <row on="8"><cell>7</cell><cell>8</cell><cell>7</cell></row>
    <row on="9"><cell>6</cell><cell>7</cell><cell>6</cell></row>
    <row on="10"><cell>5</cell><cell>6</cell><cell>5</cell></row>
  </table>

  <card id="level-drain" title="Level Drain" tab="saves" order="40"
        aliases="energy drain, restoration">
    <p ruling="yes">
      Experience falls to the least for the new level. Maximum hit points go back to what they were
      there, or fall in proportion if that is not known. Surplus spells are lost, highest first.
    </p>
    <p ruling="yes">
      Of several classes, the highest loses the level. A staff or symbol keeps its spells. Level 0 is
      death.
    </p>
  </card>
</rulebook>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Each class by level. Open Game Content: see OGL.txt. -->
<rulebook>
  <table id="fighter-levels" title="Fighter Levels" key="Level" aliases="advancement, level up" tab="classes"
         order="10">
    <column id="xp" title="XP" type="number"/>
    <column id="hit-dice" title="HD (d8)" type="hit-dice"/>
    <column id="save" title="Save" type="number"/>
    <row on="1"><cell>0</cell><cell>1</cell><cell>14</cell></row>
    <row on="2"><cell>2000</cell><cell>2</cell><cell>13</cell></row>
    <row on="3"><cell>4000</cell><cell>3</cell><cell>12</cell></row>
    <row on="4"><cell>8000</cell><cell>4</cell><cell>11</cell></row>
    <row on="5"><cell>16000</cell><cell>5</cell><cell>10</cell></row>
    <row on="6"><cell>32000</cell><cell>6</cell><cell>9</cell></row>
    <row on="7"><cell>64000</cell><cell>7</cell><cell>8</cell></row>
    <row on="8"><cell>128000</cell><cell>8</cell><cell>7</cell></row>
    <row on="9"><cell>256000</cell><cell>9</cell><cell>6</cell></row>
    <row on="10"><cell>350000</cell><cell>9+2</cell><cell>5</cell></row>
    <row on="11"><cell>450000</cell><cell>9+4</cell><cell>4</cell></row>
    <row on="12"><cell>550000</cell><cell>9+6</cell><cell>4</cell></row>
    <row on="13"><cell>650000</cell><cell>9+8</cell><cell>4</cell></row>
    <row on="14"><cell>750000</cell><cell>9+10</cell><cell>4</cell></row>
    <row on="15"><cell>850000</cell><cell>9+12</cell><cell>4</cell></row>
    <row on="16"><cell>950000</cell><cell>9+14</cell><cell>4</cell></row>
    <row on="17"><cell>1050000</cell><cell>9+16</cell><cell>4</cell></row>
    <row on="18"><cell>1150000</cell><cell>9+18</cell><cell>4</cell></row>
    <row on="19"><cell>1250000</cell><cell>9+20</cell><cell>4</cell></row>
    <row on="20"><cell>1350000</cell><cell>9+22</cell><cell>4</cell></row>
    <row on="21"><cell>1450000</cell><cell>9+24</cell><cell>4</cell></row>
    <p>Each later level takes 100,000 XP more, and adds 2 HP.</p>
  </table>

  <table id="cleric-levels" title="Cleric Levels" key="Level" aliases="advancement, level up, spell slots"
         tab="classes" order="11">
    <column id="xp" title="XP" type="number"/>
    <column id="hit-dice" title="HD (d6)" type="hit-dice"/>
    <column id="save" title="Save" type="number"/>
    <column id="cleric-1" title="1" group="Spells a day, by level" type="number"/>
    <column id="cleric-2" title="2" group="Spells a day, by level" type="number"/>
    <column id="cleric-3" title="3" group="Spells a day, by level" type="number"/>
    <column id="cleric-4" title="4" group="Spells a day, by level" type="number"/>
    <column id="cleric-5" title="5" group="Spells a day, by level" type="number"/>
    <column id="cleric-6" title="6" group="Spells a day, by level" type="number"/>
    <column id="cleric-7" title="7" group="Spells a day, by level" type="number"/>
    <row on="1"><cell>0</cell><cell>1</cell><cell>15</cell><cell/><cell/><cell/><cell/><cell/><cell/><cell/></row>
    <row on="2"><cell>1500</cell><cell>2</cell><cell>14</cell><cell>1</cell><cell/><cell/><cell/><cell/><cell/><cell/></row>
    <row on="3"><cell>3000</cell><cell>3</cell><cell>13</cell><cell>2</cell><cell/><cell/><cell/><cell/><cell/><cell/></row>
    <row on="4">
      <cell>6000</cell><cell>4</cell><cell>12</cell><cell>2</cell><cell>1</cell><cell/><cell/><cell/><cell/>
      <cell/>
    </row>
    <row on="5">
      <cell>12000</cell><cell>5</cell><cell>11</cell><cell>2</cell><cell>2</cell><cell/><cell/><cell/><cell/>
      <cell/>
    </row>
    <row on="6">
      <cell>24000</cell><cell>6</cell><cell>10</cell><cell>2</cell><cell>2</cell><cell>1</cell><cell>1</cell>
      <cell/><cell/><cell/>
    </row>
    <row on="7">
      <cell>48000</cell><cell>7</cell><cell>9</cell><cell>2</cell><cell>2</cell><cell>2</cell><cell>1</cell>
      <cell>1</cell><cell/><cell/>
    </row>
    <row on="8">
      <cell>100000</cell><cell>8</cell><cell>8</cell><cell>2</cell><cell>2</cell><cell>2</cell><cell>2</cell>
      <cell>2</cell><cell/><cell/>
    </row>
    <row on="9">
      <cell>170000</cell><cell>9</cell><cell>7</cell><cell>3</cell><cell>3</cell><cell>3</cell><cell>2</cell>
      <cell>2</cell><cell/><cell/>
    </row>
    <row on="10">
      <cell>240000</cell><cell>9+1</cell><cell>6</cell><cell>3</cell><cell>3</cell><cell>3</cell>
      <cell>3</cell><cell>3</cell><cell/><cell/>
    </row>
    <row on="11">
      <cell>310000</cell><cell>9+2</cell><cell>5</cell><cell>4</cell><cell>4</cell><cell>4</cell>
      <cell>3</cell><cell>3</cell><cell/><cell/>
    </row>
    <row on="12">
      <cell>380000</cell><cell>9+3</cell><cell>4</cell><cell>4</cell><cell>4</cell><cell>4</cell>
      <cell>4</cell><cell>4</cell><cell>1</cell><cell/>
    </row>
    <row on="13">
      <cell>450000</cell><cell>9+4</cell><cell>4</cell><cell>5</cell><cell>5</cell><cell>5</cell>
      <cell>4</cell><cell>4</cell><cell>1</cell><cell/>
    </row>
    <row on="14">
      <cell>520000</cell><cell>9+5</cell><cell>4</cell><cell>5</cell><cell>5</cell><cell>5</cell>
      <cell>5</cell><cell>5</cell><cell>2</cell><cell/>
    </row>
    <row on="15">
      <cell>590000</cell><cell>9+6</cell><cell>4</cell><cell>6</cell><cell>6</cell><cell>6</cell>
      <cell>5</cell><cell>5</cell><cell>2</cell><cell/>
    </row>
    <row on="16">
      <cell>660000</cell><cell>9+7</cell><cell>4</cell><cell>6</cell><cell>6</cell><cell>6</cell>
      <cell>6</cell><cell>6</cell><cell>3</cell><cell/>
    </row>
    <row on="17">
      <cell>730000</cell><cell>9+8</cell><cell>4</cell><cell>7</cell><cell>7</cell><cell>7</cell>
      <cell>6</cell><cell>6</cell><cell>3</cell><cell>1</cell>
    </row>
    <row on="18">
      <cell>800000</cell><cell>9+9</cell><cell>4</cell><cell>7</cell><cell>7</cell><cell>7</cell>
      <cell>7</cell><cell>7</cell><cell>4</cell><cell>1</cell>
    </row>
    <row on="19">
      <cell>870000</cell><cell>9+10</cell><cell>4</cell><cell>8</cell><cell>8</cell><cell>8</cell>
      <cell>7</cell><cell>7</cell><cell>4</cell><cell>2</cell>
    </row>
    <row on="20">
      <cell>940000</cell><cell>9+11</cell><cell>4</cell><cell>8</cell><cell>8</cell><cell>8</cell>
      <cell>8</cell><cell>8</cell><cell>5</cell><cell>2</cell>
    </row>
    <row on="21">
      <cell>1010000</cell><cell>9+12</cell><cell>4</cell><cell>9</cell><cell>9</cell><cell>9</cell>
      <cell>8</cell><cell>8</cell><cell>5</cell><cell>3</cell>
    </row>
    <p>Each later level takes 70,000 XP more, and adds 1 HP.</p>
  </table>

  <table id="magic-user-levels" title="Magic-User Levels" key="Level"
         aliases="advancement, level up, spell slots" tab="classes" order="12">
    <column id="xp" title="XP" type="number"/>
    <column id="hit-dice" title="HD (d4)" type="hit-dice"/>
    <column id="save" title="Save" type="number"/>
    <column id="magic-user-1" title="1" group="Spells a day, by level" type="number"/>
    <column id="magic-user-2" title="2" group="Spells a day, by level" type="number"/>
    <column id="magic-user-3" title="3" group="Spells a day, by level" type="number"/>
    <column id="magic-user-4" title="4" group="Spells a day, by level" type="number"/>
    <column id="magic-user-5" title="5" group="Spells a day, by level" type="number"/>
    <column id="magic-user-6" title="6" group="Spells a day, by level" type="number"/>
    <column id="magic-user-7" title="7" group="Spells a day, by level" type="number"/>
    <column id="magic-user-8" title="8" group="Spells a day, by level" type="number"/>
    <column id="magic-user-9" title="9" group="Spells a day, by level" type="number"/>
    <row on="1">
      <cell>0</cell><cell>1</cell><cell>15</cell><cell>1</cell><cell/><cell/><cell/><cell/><cell/><cell/>
      <cell/><cell/>
    </row>
    <row on="2">
      <cell>2500</cell><cell>2</cell><cell>14</cell><cell>2</cell><cell/><cell/><cell/><cell/><cell/><cell/>
      <cell/><cell/>
    </row>
    <row on="3">
      <cell>5000</cell><cell>3</cell><cell>13</cell><cell>3</cell><cell>1</cell><cell/><cell/><cell/><cell/>
      <cell/><cell/><cell/>
    </row>
    <row on="4">
      <cell>10000</cell><cell>4</cell><cell>12</cell><cell>3</cell><cell>2</cell><cell/><cell/><cell/><cell/>
      <cell/><cell/><cell/>
    </row>
    <row on="5">
      <cell>20000</cell><cell>5</cell><cell>11</cell><cell>4</cell><cell>2</cell><cell>1</cell><cell/><cell/>
      <cell/><cell/><cell/><cell/>
    </row>
    <row on="6">
      <cell>35000</cell><cell>6</cell><cell>10</cell><cell>4</cell><cell>2</cell><cell>2</cell><cell/><cell/>
      <cell/><cell/><cell/><cell/>
    </row>
    <row on="7">
      <cell>50000</cell><cell>7</cell><cell>9</cell><cell>4</cell><cell>3</cell><cell>2</cell><cell>1</cell>
      <cell/><cell/><cell/><cell/><cell/>
    </row>
    <row on="8">
      <cell>75000</cell><cell>8</cell><cell>8</cell><cell>4</cell><cell>3</cell><cell>3</cell><cell>2</cell>
      <cell/><cell/><cell/><cell/><cell/>
    </row>
    <row on="9">
      <cell>100000</cell><cell>9</cell><cell>7</cell><cell>4</cell><cell>3</cell><cell>3</cell><cell>2</cell>
      <cell>1</cell><cell/><cell/><cell/><cell/>
    </row>
    <row on="10">
      <cell>200000</cell><cell>10</cell><cell>6</cell><cell>4</cell><cell>4</cell><cell>3</cell><cell>2</cell>
      <cell>2</cell><cell/><cell/><cell/><cell/>
    </row>
    <row on="11">
      <cell>300000</cell><cell>11</cell><cell>5</cell><cell>4</cell><cell>4</cell><cell>4</cell><cell>3</cell>
      <cell>3</cell><cell/><cell/><cell/><cell/>
    </row>
    <row on="12">
      <cell>400000</cell><cell>11+1</cell><cell>5</cell><cell>4</cell><cell>4</cell><cell>4</cell>
      <cell>4</cell><cell>4</cell><cell>1</cell><cell/><cell/><cell/>
    </row>
    <row on="13">
      <cell>500000</cell><cell>11+2</cell><cell>5</cell><cell>5</cell><cell>5</cell><cell>5</cell>
      <cell>4</cell><cell>4</cell><cell>2</cell><cell/><cell/><cell/>
    </row>
    <row on="14">
      <cell>600000</cell><cell>11+3</cell><cell>5</cell><cell>5</cell><cell>5</cell><cell>5</cell>
      <cell>4</cell><cell>4</cell><cell>3</cell><cell>1</cell><cell/><cell/>
    </row>
    <row on="15">
      <cell>700000</cell><cell>11+4</cell><cell>5</cell><cell>5</cell><cell>5</cell><cell>5</cell>
      <cell>5</cell><cell>4</cell><cell>4</cell><cell>2</cell><cell/><cell/>
    </row>
    <row on="16">
      <cell>800000</cell><cell>11+5</cell><cell>5</cell><cell>5</cell><cell>5</cell><cell>5</cell>
      <cell>5</cell><cell>5</cell><cell>5</cell><cell>2</cell><cell>1</cell><cell/>
    </row>
    <row on="17">
      <cell>900000</cell><cell>11+6</cell><cell>5</cell><cell>6</cell><cell>6</cell><cell>6</cell>
      <cell>5</cell><cell>5</cell><cell>5</cell><cell>2</cell><cell>2</cell><cell/>
    </row>
    <row on="18">
      <cell>1000000</cell><cell>11+7</cell><cell>5</cell><cell>6</cell><cell>6</cell><cell>6</cell>
      <cell>6</cell><cell>6</cell><cell>5</cell><cell>2</cell><cell>2</cell><cell>1</cell>
    </row>
    <row on="19">
      <cell>1100000</cell><cell>11+8</cell><cell>5</cell><cell>7</cell><cell>7</cell><cell>7</cell>
      <cell>6</cell><cell>6</cell><cell>6</cell><cell>3</cell><cell>2</cell><cell>2</cell>
    </row>
    <row on="20">
      <cell>1200000</cell><cell>11+9</cell><cell>5</cell><cell>7</cell><cell>7</cell><cell>7</cell>
      <cell>7</cell><cell>7</cell><cell>7</cell><cell>3</cell><cell>3</cell><cell>2</cell>
    </row>
    <row on="21">
      <cell>1300000</cell><cell>11+10</cell><cell>5</cell><cell>8</cell><cell>8</cell><cell>8</cell>
      <cell>7</cell><cell>7</cell><cell>7</cell><cell>4</cell><cell>3</cell><cell>3</cell>
    </row>
    <p>Each later level takes 100,000 XP more, and adds 1 HP.</p>
  </table>

  <table id="thief-levels" title="Thief Levels" key="Level" aliases="advancement, level up" tab="classes"
         order="13">
    <column id="xp" title="XP" type="number"/>
    <column id="hit-dice" title="HD (d4)" type="hit-dice"/>
    <column id="save" title="Save" type="number"/>
    <row on="1"><cell>0</cell><cell>1</cell><cell>15</cell></row>
    <row on="2"><cell>1250</cell><cell>2</cell><cell>14</cell></row>
    <row on="3"><cell>2500</cell><cell>3</cell><cell>13</cell></row>
    <row on="4"><cell>5000</cell><cell>4</cell><cell>12</cell></row>
    <row on="5"><cell>10000</cell><cell>5</cell><cell>11</cell></row>
    <row on="6"><cell>20000</cell><cell>6</cell><cell>10</cell></row>
    <row on="7"><cell>40000</cell><cell>7</cell><cell>9</cell></row>
    <row on="8"><cell>60000</cell><cell>8</cell><cell>8</cell></row>
    <row on="9"><cell>90000</cell><cell>9</cell><cell>7</cell></row>
    <row on="10"><cell>120000</cell><cell>10</cell><cell>6</cell></row>
    <row on="11"><cell>240000</cell><cell>10+1</cell><cell>5</cell></row>
    <row on="12"><cell>370000</cell><cell>10+2</cell><cell>5</cell></row>
    <row on="13"><cell>500000</cell><cell>10+3</cell><cell>5</cell></row>
    <row on="14"><cell>630000</cell><cell>10+4</cell><cell>5</cell></row>
    <row on="15"><cell>760000</cell><cell>10+5</cell><cell>5</cell></row>
    <row on="16"><cell>890000</cell><cell>10+6</cell><cell>5</cell></row>
    <row on="17"><cell>1020000</cell><cell>10+7</cell><cell>5</cell></row>
    <row on="18"><cell>1150000</cell><cell>10+8</cell><cell>5</cell></row>
    <row on="19"><cell>1280000</cell><cell>10+9</cell><cell>5</cell></row>
    <row on="20"><cell>1410000</cell><cell>10+10</cell><cell>5</cell></row>
    <row on="21"><cell>1540000</cell><cell>10+11</cell><cell>5</cell></row>
    <p>Each later level takes 130,000 XP more, and adds 1 HP.</p>
  </table>

  <table id="assassin-levels" title="Assassin Levels" key="Level" aliases="advancement, level up"
         tab="classes" order="14">
    <column id="xp" title="XP" type="number"/>
    <column id="hit-dice" title="HD (d6)" type="hit-dice"/>
    <column id="save" title="Save" type="number"/>
    <row on="1"><cell>0</cell><cell>1</cell><cell>15</cell></row>
    <row on="2"><cell>1500</cell><cell>2</cell><cell>14</cell></row>
    <row on="3"><cell>3000</cell><cell>3</cell><cell>13</cell></row>
    <row on="4"><cell>6000</cell><cell>4</cell><cell>12</cell></row>
    <row on="5"><cell>12000</cell><cell>5</cell><cell>11</cell></row>
    <row on="6"><cell>24000</cell><cell>6</cell><cell>10</cell></row>
    <row on="7"><cell>48000</cell><cell>7</cell><cell>9</cell></row>
    <row on="8"><cell>96000</cell><cell>8</cell><cell>8</cell></row>
    <row on="9"><cell>192000</cell><cell>9</cell><cell>7</cell></row>
    <row on="10"><cell>275000</cell><cell>10</cell><cell>6</cell></row>
    <row on="11"><cell>400000</cell><cell>11</cell><cell>5</cell></row>
    <row on="12"><cell>550000</cell><cell>12</cell><cell>5</cell></row>
    <row on="13"><cell>700000</cell><cell>13</cell><cell>5</cell></row>
    <row on="14"><cell>850000</cell><cell>13+1</cell><cell>5</cell></row>
    <row on="15"><cell>1000000</cell><cell>13+2</cell><cell>5</cell></row>
    <row on="16"><cell>1150000</cell><cell>13+3</cell><cell>5</cell></row>
    <row on="17"><cell>1300000</cell><cell>13+4</cell><cell>5</cell></row>
    <row on="18"><cell>1450000</cell><cell>13+5</cell><cell>5</cell></row>
    <row on="19"><cell>1600000</cell><cell>13+6</cell><cell>5</cell></row>
    <row on="20"><cell>1750000</cell><cell>13+7</cell><cell>5</cell></row>
    <row on="21"><cell>1900000</cell><cell>13+8</cell><cell>5</cell></row>
    <p>Each later level takes 150,000 XP more, and adds 1 HP.</p>
  </table>

  <table id="druid-levels" title="Druid Levels" key="Level" aliases="advancement, level up, spell slots"
         tab="classes" order="15">
    <column id="xp" title="XP" type="number"/>
    <column id="hit-dice" title="HD (d6)" type="hit-dice"/>
    <column id="save" title="Save" type="number"/>
    <column id="druid-1" title="1" group="Spells a day, by level" type="number"/>
    <column id="druid-2" title="2" group="Spells a day, by level" type="number"/>
    <column id="druid-3" title="3" group="Spells a day, by level" type="number"/>
    <column id="druid-4" title="4" group="Spells a day, by level" type="number"/>
    <column id="druid-5" title="5" group="Spells a day, by level" type="number"/>
    <column id="druid-6" title="6" group="Spells a day, by level" type="number"/>
    <column id="druid-7" title="7" group="Spells a day, by level" type="number"/>
    <row on="1"><cell>0</cell><cell>1</cell><cell>15</cell><cell>1</cell><cell/><cell/><cell/><cell/><cell/><cell/></row>
    <row on="2">
      <cell>2000</cell><cell>2</cell><cell>14</cell><cell>2</cell><cell>1</cell><cell/><cell/><cell/><cell/>
      <cell/>
    </row>
    <row on="3">
      <cell>4000</cell><cell>3</cell><cell>13</cell><cell>3</cell><cell>1</cell><cell/><cell/><cell/><cell/>
      <cell/>
    </row>
    <row on="4">
      <cell>8000</cell><cell>4</cell><cell>12</cell><cell>3</cell><cell>1</cell><cell>1</cell><cell/><cell/>
      <cell/><cell/>
    </row>
    <row on="5">
      <cell>13000</cell><cell>5</cell><cell>11</cell><cell>3</cell><cell>2</cell><cell>1</cell><cell/><cell/>
      <cell/><cell/>
    </row>
    <row on="6">
      <cell>20000</cell><cell>6</cell><cell>10</cell><cell>3</cell><cell>2</cell><cell>2</cell><cell/><cell/>
      <cell/><cell/>
    </row>
    <row on="7">
      <cell>40000</cell><cell>7</cell><cell>9</cell><cell>4</cell><cell>2</cell><cell>2</cell><cell>1</cell>
      <cell/><cell/><cell/>
    </row>
    <row on="8">
      <cell>60000</cell><cell>8</cell><cell>8</cell><cell>4</cell><cell>3</cell><cell>2</cell><cell>1</cell>
      <cell/><cell/><cell/>
    </row>
    <row on="9">
      <cell>90000</cell><cell>9</cell><cell>7</cell><cell>4</cell><cell>3</cell><cell>3</cell><cell>2</cell>
      <cell/><cell/><cell/>
    </row>
    <row on="10">
      <cell>130000</cell><cell>9+1</cell><cell>6</cell><cell>5</cell><cell>3</cell><cell>3</cell>
      <cell>2</cell><cell>1</cell><cell/><cell/>
    </row>
    <row on="11">
      <cell>200000</cell><cell>9+2</cell><cell>5</cell><cell>5</cell><cell>3</cell><cell>3</cell>
      <cell>3</cell><cell>2</cell><cell>1</cell><cell/>
    </row>
    <row on="12">
      <cell>400000</cell><cell>9+3</cell><cell>4</cell><cell>5</cell><cell>4</cell><cell>4</cell>
      <cell>4</cell><cell>3</cell><cell>2</cell><cell>1</cell>
    </row>
    <row on="13">
      <cell>800000</cell><cell>9+4</cell><cell>4</cell><cell>6</cell><cell>5</cell><cell>5</cell>
      <cell>4</cell><cell>4</cell><cell>3</cell><cell>2</cell>
    </row>
    <row on="14">
      <cell>950000</cell><cell>9+5</cell><cell>4</cell><cell>7</cell><cell>5</cell><cell>5</cell>
      <cell>4</cell><cell>4</cell><cell>3</cell><cell>2</cell>
    </row>
    <row on="15">
      <cell>1100000</cell><cell>9+6</cell><cell>4</cell><cell>7</cell><cell>6</cell><cell>5</cell>
      <cell>4</cell><cell>4</cell><cell>3</cell><cell>2</cell>
    </row>
    <row on="16">
      <cell>1250000</cell><cell>9+7</cell><cell>4</cell><cell>7</cell><cell>6</cell><cell>6</cell>
      <cell>4</cell><cell>4</cell><cell>3</cell><cell>2</cell>
    </row>
    <row on="17">
      <cell>1400000</cell><cell>9+8</cell><cell>4</cell><cell>8</cell><cell>6</cell><cell>6</cell>
      <cell>5</cell><cell>4</cell><cell>3</cell><cell>2</cell>
    </row>
    <row on="18">
      <cell>1550000</cell><cell>9+9</cell><cell>4</cell><cell>8</cell><cell>7</cell><cell>6</cell>
      <cell>5</cell><cell>5</cell><cell>3</cell><cell>2</cell>
    </row>
    <row on="19">
      <cell>1700000</cell><cell>9+10</cell><cell>4</cell><cell>9</cell><cell>8</cell><cell>6</cell>
      <cell>5</cell><cell>5</cell><cell>3</cell><cell>2</cell>
    </row>
    <row on="20">
      <cell>1850000</cell><cell>9+11</cell><cell>4</cell><cell>9</cell><cell>8</cell><cell>7</cell>
      <cell>5</cell><cell>5</cell><cell>3</cell><cell>2</cell>
    </row>
    <row on="21">
      <cell>2000000</cell><cell>9+12</cell><cell>4</cell><cell>9</cell><cell>8</cell><cell>7</cell>
      <cell>6</cell><cell>5</cell><cell>3</cell><cell>2</cell>
    </row>
    <p>Each later level takes 150,000 XP more, and adds 1 HP.</p>
  </table>

  <table id="monk-levels" title="Monk Levels" key="Level" aliases="advancement, level up" tab="classes"
         order="16">
    <column id="xp" title="XP" type="number"/>
    <column id="hit-dice" title="HD (d4)" type="hit-dice"/>
    <column id="save" title="Save" type="number"/>
    <row on="1"><cell>0</cell><cell>1</cell><cell>15</cell></row>
    <row on="2"><cell>2500</cell><cell>2</cell><cell>14</cell></row>
    <row on="3"><cell>5000</cell><cell>3</cell><cell>13</cell></row>
    <row on="4"><cell>10000</cell><cell>4</cell><cell>12</cell></row>
    <row on="5"><cell>20000</cell><cell>5</cell><cell>11</cell></row>
    <row on="6"><cell>40000</cell><cell>6</cell><cell>10</cell></row>
    <row on="7"><cell>80000</cell><cell>7</cell><cell>9</cell></row>
    <row on="8"><cell>160000</cell><cell>8</cell><cell>8</cell></row>
    <row on="9"><cell>320000</cell><cell>9</cell><cell>7</cell></row>
    <row on="10"><cell>420000</cell><cell>10</cell><cell>6</cell></row>
    <row on="11"><cell>620000</cell><cell>11</cell><cell>5</cell></row>
    <row on="12"><cell>820000</cell><cell>12</cell><cell>5</cell></row>
    <row on="13"><cell>1020000</cell><cell>13</cell><cell>5</cell></row>
    <row on="14"><cell>1320000</cell><cell>14</cell><cell>5</cell></row>
    <row on="15"><cell>1720000</cell><cell>15</cell><cell>5</cell></row>
    <row on="16"><cell>2220000</cell><cell>16</cell><cell>5</cell></row>
    <row on="17"><cell>2720000</cell><cell>16+1</cell><cell>5</cell></row>
    <row on="18"><cell>3220000</cell><cell>16+2</cell><cell>5</cell></row>
    <row on="19"><cell>3720000</cell><cell>16+3</cell><cell>5</cell></row>
    <row on="20"><cell>4220000</cell><cell>16+4</cell><cell>5</cell></row>
    <row on="21"><cell>4720000</cell><cell>16+5</cell><cell>5</cell></row>
    <p>Each later level takes 500,000 XP more, and adds 1 HP.</p>
  </table>

  <table id="monk-fighting" title="A Monk’s Fighting" key="Level" tab="classes" order="16">
    <column id="ac" title="AC" type="ac"/>
    <column id="move" title="Move" type="number"/>
    <column id="unarmed" title="Unarmed" type="dice"/>
    <column id="unarmed-attacks" title="Blows" type="number"/>
    <column id="weapon-bonus" title="Weapon damage" type="bonus"/>
    <row on="1"><cell>9</cell><cell>12</cell><cell>1d4</cell><cell>1</cell><cell>0</cell></row>
    <row on="2"><cell>8</cell><cell>13</cell><cell>1d6</cell><cell>1</cell><cell>1</cell></row>
    <row on="3"><cell>7</cell><cell>14</cell><cell>1d6</cell><cell>1</cell><cell>1</cell></row>
    <row on="4"><cell>6</cell><cell>15</cell><cell>1d8</cell><cell>1</cell><cell>2</cell></row>
    <row on="5"><cell>5</cell><cell>16</cell><cell>1d10</cell><cell>1</cell><cell>2</cell></row>
    <row on="6"><cell>4</cell><cell>17</cell><cell>1d12</cell><cell>2</cell><cell>3</cell></row>
    <row on="7"><cell>3</cell><cell>18</cell><cell>2d8</cell><cell>2</cell><cell>3</cell></row>
    <row on="8"><cell>2</cell><cell>19</cell><cell>2d8+1</cell><cell>2</cell><cell>4</cell></row>
    <row on="9"><cell>1</cell><cell>20</cell><cell>2d8+2</cell><cell>2</cell><cell>4</cell></row>
    <row on="10"><cell>1</cell><cell>21</cell><cell>2d8+4</cell><cell>2</cell><cell>5</cell></row>
    <row on="11"><cell>0</cell><cell>22</cell><cell>3d8+1</cell><cell>2</cell><cell>5</cell></row>
    <row on="12"><cell>0</cell><cell>23</cell><cell>3d8+2</cell><cell>3</cell><cell>5</cell></row>
    <row on="13"><cell>-1</cell><cell>24</cell><cell>3d8+4</cell><cell>3</cell><cell>5</cell></row>
    <row on="14"><cell>-1</cell><cell>25</cell><cell>4d8+1</cell><cell>3</cell><cell>5</cell></row>
    <row on="15"><cell>-2</cell><cell>26</cell><cell>4d8+2</cell><cell>3</cell><cell>5</cell></row>
    <row on="16"><cell>-3</cell><cell>27</cell><cell>4d8+4</cell><cell>4</cell><cell>5</cell></row>
    <row on="17"><cell>-3</cell><cell>28</cell><cell>4d8+5</cell><cell>4</cell><cell>5</cell></row>
    <row on="18"><cell>-3</cell><cell>29</cell><cell>4d8+6</cell><cell>4</cell><cell>5</cell></row>
    <row on="19"><cell>-3</cell><cell>30</cell><cell>4d8+7</cell><cell>4</cell><cell>5</cell></row>
    <row on="20"><cell>-3</cell><cell>31</cell><cell>4d8+8</cell><cell>5</cell><cell>5</cell></row>
    <row on="21+"><cell>-3</cell><cell>32</cell><cell>4d8+9</cell><cell>5</cell><cell>5</cell></row>
    <p>Each level past 21 adds 1 to unarmed damage.</p>
  </table>

  <table id="paladin-levels" title="Paladin Levels" key="Level" aliases="advancement, level up" tab="classes"
         order="17">
    <column id="xp" title="XP" type="number"/>
    <column id="hit-dice" title="HD (d8)" type="hit-dice"/>
    <column id="save" title="Save" type="number"/>
    <row on="1"><cell>0</cell><cell>1</cell><cell>12</cell></row>
    <row on="2"><cell>2000</cell><cell>2</cell><cell>11</cell></row>
    <row on="3"><cell>4000</cell><cell>3</cell><cell>10</cell></row>
    <row on="4"><cell>8000</cell><cell>4</cell><cell>9</cell></row>
    <row on="5"><cell>16000</cell><cell>5</cell><cell>8</cell></row>
    <row on="6"><cell>32000</cell><cell>6</cell><cell>7</cell></row>
    <row on="7"><cell>64000</cell><cell>7</cell><cell>6</cell></row>
    <row on="8"><cell>128000</cell><cell>8</cell><cell>5</cell></row>
    <row on="9"><cell>256000</cell><cell>9</cell><cell>4</cell></row>
    <row on="10"><cell>350000</cell><cell>9+2</cell><cell>3</cell></row>
    <row on="11"><cell>450000</cell><cell>9+4</cell><cell>2</cell></row>
    <row on="12"><cell>550000</cell><cell>9+6</cell><cell>2</cell></row>
    <row on="13"><cell>650000</cell><cell>9+8</cell><cell>2</cell></row>
    <row on="14"><cell>750000</cell><cell>9+10</cell><cell>2</cell></row>
    <row on="15"><cell>850000</cell><cell>9+12</cell><cell>2</cell></row>
    <row on="16"><cell>950000</cell><cell>9+14</cell><cell>2</cell></row>
    <row on="17"><cell>1050000</cell><cell>9+16</cell><cell>2</cell></row>
    <row on="18"><cell>1150000</cell><cell>9+18</cell><cell>2</cell></row>
    <row on="19"><cell>1250000</cell><cell>9+20</cell><cell>2</cell></row>
    <row on="20"><cell>1350000</cell><cell>9+22</cell><cell>2</cell></row>
    <row on="21"><cell>1450000</cell><cell>9+24</cell><cell>2</cell></row>
    <p>Each later level takes 100,000 XP more, and adds 2 HP.</p>
  </table>

  <table id="ranger-levels" title="Ranger Levels" key="Level" aliases="advancement, level up, spell slots"
         tab="classes" order="18">
    <column id="xp" title="XP" type="number"/>
    <column id="hit-dice" title="HD (d8)" type="hit-dice"/>
    <column id="save" title="Save" type="number"/>
    <column id="cleric-1" title="C1" type="number"/>
    <column id="cleric-2" title="C2" type="number"/>
    <column id="cleric-3" title="C3" type="number"/>
    <column id="magic-user-1" title="M1" type="number"/>
    <column id="magic-user-2" title="M2" type="number"/>
    <column id="magic-user-3" title="M3" type="number"/>
    <row on="1"><cell>0</cell><cell>2</cell><cell>14</cell><cell/><cell/><cell/><cell/><cell/><cell/></row>
    <row on="2"><cell>2500</cell><cell>3</cell><cell>13</cell><cell/><cell/><cell/><cell/><cell/><cell/></row>
    <row on="3"><cell>5000</cell><cell>4</cell><cell>12</cell><cell/><cell/><cell/><cell/><cell/><cell/></row>
    <row on="4"><cell>12000</cell><cell>5</cell><cell>11</cell><cell/><cell/><cell/><cell/><cell/><cell/></row>
    <row on="5"><cell>25000</cell><cell>6</cell><cell>10</cell><cell/><cell/><cell/><cell/><cell/><cell/></row>
    <row on="6"><cell>50000</cell><cell>7</cell><cell>9</cell><cell/><cell/><cell/><cell/><cell/><cell/></row>
    <row on="7"><cell>100000</cell><cell>8</cell><cell>8</cell><cell/><cell/><cell/><cell/><cell/><cell/></row>
    <row on="8"><cell>175000</cell><cell>9</cell><cell>7</cell><cell/><cell/><cell/><cell/><cell/><cell/></row>
    <row on="9"><cell>275000</cell><cell>10</cell><cell>6</cell><cell>1</cell><cell/><cell/><cell/><cell/><cell/></row>
    <row on="10">
      <cell>550000</cell><cell>10+2</cell><cell>5</cell><cell>2</cell><cell>1</cell><cell/><cell>1</cell>
      <cell/><cell/>
    </row>
    <row on="11">
      <cell>825000</cell><cell>10+4</cell><cell>4</cell><cell>2</cell><cell>1</cell><cell/><cell>2</cell>
      <cell>1</cell><cell/>
    </row>
    <row on="12">
      <cell>1100000</cell><cell>10+6</cell><cell>4</cell><cell>3</cell><cell>2</cell><cell>1</cell>
      <cell>2</cell><cell>1</cell><cell/>
    </row>
    <row on="13">
      <cell>1375000</cell><cell>10+8</cell><cell>4</cell><cell>3</cell><cell>2</cell><cell>1</cell>
      <cell>3</cell><cell>2</cell><cell>1</cell>
    </row>
    <row on="14">
      <cell>1600000</cell><cell>10+10</cell><cell>4</cell><cell>4</cell><cell>3</cell><cell>1</cell>
      <cell>3</cell><cell>2</cell><cell>1</cell>
    </row>
    <row on="15">
      <cell>1800000</cell><cell>10+12</cell><cell>4</cell><cell>4</cell><cell>3</cell><cell>1</cell>
      <cell>4</cell><cell>3</cell><cell>1</cell>
    </row>
    <row on="16">
      <cell>2000000</cell><cell>10+14</cell><cell>4</cell><cell>4</cell><cell>3</cell><cell>2</cell>
      <cell>4</cell><cell>3</cell><cell>1</cell>
    </row>
    <row on="17">
      <cell>2200000</cell><cell>10+16</cell><cell>4</cell><cell>4</cell><cell>3</cell><cell>2</cell>
      <cell>4</cell><cell>3</cell><cell>2</cell>
    </row>
    <row on="18">
      <cell>2400000</cell><cell>10+18</cell><cell>4</cell><cell>5</cell><cell>4</cell><cell>2</cell>
      <cell>4</cell><cell>3</cell><cell>2</cell>
    </row>
    <row on="19">
      <cell>2600000</cell><cell>10+20</cell><cell>4</cell><cell>5</cell><cell>4</cell><cell>2</cell>
      <cell>5</cell><cell>4</cell><cell>2</cell>
    </row>
    <row on="20">
      <cell>2800000</cell><cell>10+22</cell><cell>4</cell><cell>5</cell><cell>4</cell><cell>3</cell>
      <cell>5</cell><cell>4</cell><cell>2</cell>
    </row>
    <row on="21">
      <cell>3000000</cell><cell>10+24</cell><cell>4</cell><cell>5</cell><cell>4</cell><cell>3</cell>
      <cell>5</cell><cell>4</cell><cell>3</cell>
    </row>
    <p>Each later level takes 200,000 XP more, and adds 2 HP. C and M are cleric and magic-user spells, by
      spell level.</p>
  </table>
</rulebook>

<?xml version="1.0" encoding="UTF-8"?>
<!-- What the players read in place of numbers. Open Game Content: see OGL.txt. -->
<rulebook>
  <table id="wounds-in-words" title="Wounds in Words" key="Percent of HP" hidden="yes">
    <column title="The players read"/>
    <row on="0">Down</row>
    <row on="1-25">Near death</row>
    <row on="26-50">Badly wounded</row>
    <row on="51-99">Wounded</row>
    <row on="100">Unhurt</row>
  </table>

  <table id="sanity-in-words" title="Sanity in Words" key="Percent of sanity" hidden="yes">
    <column title="The players read"/>
    <row on="0-33">Frayed</row>
    <row on="34-66">Shaken</row>
    <row on="67-100">Steady</row>
  </table>
</rulebook>

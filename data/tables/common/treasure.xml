<?xml version="1.0" encoding="UTF-8"?>
<!-- Names for what a hoard holds. Open Game Content: see OGL.txt. -->
<rulebook>
  <table id="gems" title="Kinds of Gem" die="1d20" tab="treasure" order="26"
         aliases="jewels, gemstones">
    <column title="Gem"/>
    <row on="1">Agate</row>
    <row on="2">Amber</row>
    <row on="3">Amethyst</row>
    <row on="4">Bloodstone</row>
    <row on="5">Carnelian</row>
    <row on="6">Coral</row>
    <row on="7">Diamond</row>
    <row on="8">Emerald</row>
    <row on="9">Garnet</row>
    <row on="10">Jade</row>
    <row on="11">Jasper</row>
    <row on="12">Jet</row>
    <row on="13">Moonstone</row>
    <row on="14">Onyx</row>
    <row on="15">Opal</row>
    <row on="16">Pearl</row>
    <row on="17">Ruby</row>
    <row on="18">Sapphire</row>
    <row on="19">Topaz</row>
    <row on="20">Turquoise</row>
    <p ruling="yes">
      This table is Rushlight’s own. It names a gem, and has no bearing on its value.
      A hoard’s gems count as gold, and so earn experience.
    </p>
  </table>
</rulebook>

<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rushlight/Rushlight/tables">
    <file>OGL.txt</file>
    <file>common/abilities.xml</file>
    <file>common/figures.xml</file>
    <file>common/games.xml</file>
    <file>common/switches.xml</file>
    <file>common/tabs.xml</file>
    <file>white-box/figures.xml</file>
  </gresource>
</gresources>

<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- Every style sheet directly in this folder is loaded at start, after style.css. -->
  <gresource prefix="/io/github/rushlight/Rushlight/ui">
    <file>palettes/contrast.css</file>
    <file>palettes/dark.css</file>
    <file>palettes/light.css</file>
    <file>style.css</file>

    <!-- Window -->
    <file>window.css</file>
    <file>window.ui</file>

    <!-- Tables -->

    <!-- Party -->

    <!-- Encounter -->

    <!-- Clock -->

    <!-- Projector -->

    <!-- Prep -->
  </gresource>
</gresources>

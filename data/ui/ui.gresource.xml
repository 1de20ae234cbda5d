<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- Every style sheet directly in this folder is loaded at start, after style.css. -->
  <gresource prefix="/io/github/rushlight/Rushlight/ui">
    <file>palettes/contrast.css</file>
    <file>palettes/dark.css</file>
    <file>palettes/light.css</file>
    <file>palettes/over-theme.css</file>
    <file>style.css</file>

    <!-- Window -->
    <file>dice-box.ui</file>
    <file>log-pane.ui</file>
    <file>main-menu.ui</file>
    <file>notes.ui</file>
    <file>offer-panel.ui</file>
    <file>page-frame.ui</file>
    <file>panes.ui</file>
    <file>suggestion-panel.ui</file>
    <file>suggestion-row.ui</file>
    <file>welcome.ui</file>
    <file>window.css</file>
    <file>window.ui</file>

    <!-- Tables -->
    <file>card-view.ui</file>
    <file>entry-list.ui</file>
    <file>tables-pane.ui</file>
    <file>tables.css</file>

    <!-- Printing -->
    <file>paper-preview.ui</file>
    <file>print-page.ui</file>
    <file>print.css</file>

    <!-- Party -->
    <file>creation-page.ui</file>
    <file>member-card.ui</file>
    <file>party-pane.ui</file>
    <file>party.css</file>
    <file>prompt.ui</file>
    <file>sheet-page.ui</file>

    <!-- Encounter -->
    <file>attack-desk.ui</file>
    <file>encounter.css</file>
    <file>fight-view.ui</file>
    <file>sighting.ui</file>
    <file>spawn-popover.ui</file>
    <file>tally-view.ui</file>
    <file>tend-popover.ui</file>

    <!-- Clock -->
    <file>clock-bar.ui</file>
    <file>clock.css</file>
    <file>recap-page.ui</file>
    <file>timer-form.ui</file>

    <!-- Projector -->
    <file>projector-button.ui</file>
    <file>projector-controls.ui</file>
    <file>projector-preview.ui</file>
    <file>projector.css</file>

    <!-- Import and editors -->
    <file>calculator.ui</file>
    <file>cell-grid.ui</file>
    <file>editor.css</file>
    <file>import-page.ui</file>
    <file>monster-form.ui</file>
    <file>own-page.ui</file>
    <file>table-form.ui</file>

    <!-- Prep -->
    <file>backups-page.ui</file>
    <file>band-row.ui</file>
    <file>forecast-pane.ui</file>
    <file>form.ui</file>
    <file>help-page.ui</file>
    <file>monster-list.ui</file>
    <file>plan-editor.ui</file>
    <file>plans-page.ui</file>
    <file>prep-view.ui</file>
    <file>prep.css</file>
    <file>treasure-page.ui</file>
  </gresource>
  <gresource prefix="/io/github/rushlight/Rushlight/icons/scalable/apps">
    <file alias="io.github.rushlight.Rushlight.svg">../icons/io.github.rushlight.Rushlight.svg</file>
  </gresource>
</gresources>

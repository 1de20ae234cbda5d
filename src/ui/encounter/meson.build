ui_sources += files(
  'attack-desk.c',
  'encounter-pane.c',
  'fight-view.c',
  'fighter-row.c',
  'group-heading.c',
  'roster-view.c',
  'row-buttons.c',
  'sighting.c',
  'spawn-popover.c',
  'tally-view.c',
  'tend-popover.c',
)

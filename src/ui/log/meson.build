ui_sources += files(
  'dice-box.c',
  'log-pane.c',
  'log-row.c',
  'log-view.c',
  'notes.c',
)

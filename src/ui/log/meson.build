ui_sources += files(
  'log-pane.c',
  'log-row.c',
  'log-view.c',
  'notes.c',
)

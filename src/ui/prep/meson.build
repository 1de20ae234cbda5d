ui_sources += files(
  'band-row.c',
  'forecast-pane.c',
  'forecaster.c',
  'monster-list.c',
  'plan-editor.c',
  'plan-field.c',
  'plans-page.c',
  'prep-view.c',
  'treasure-page.c',
)

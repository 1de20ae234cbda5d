ui_sources += files(
  'command-box.c',
  'indexer.c',
  'suggestion-panel.c',
  'suggestion-row.c',
  'suggestions.c',
)

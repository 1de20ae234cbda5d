ui_sources += files(
  'command-box.c',
  'indexer.c',
  'signposts.c',
  'suggestion-panel.c',
  'suggestion-row.c',
  'suggestions.c',
)

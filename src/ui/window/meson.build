ui_sources += files(
  'main-menu.c',
  'notices.c',
  'pages.c',
  'panes.c',
  'shortcuts.c',
  'window-files.c',
  'window.c',
)

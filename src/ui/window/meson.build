ui_sources += files(
  'focus.c',
  'main-menu.c',
  'notices.c',
  'pages.c',
  'panes.c',
  'shortcuts.c',
  'window-files.c',
  'window.c',
)

ui_sources += files(
  'welcome.c',
)

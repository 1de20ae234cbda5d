ui_sources += files(
  'backups-page.c',
  'help-page.c',
  'markdown.c',
  'rules-page.c',
  'welcome.c',
)

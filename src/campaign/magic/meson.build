campaign_sources += files(
  'cast.c',
  'desecration.c',
  'offers.c',
  'raising.c',
  'servitors.c',
  'spell-sheet.c',
  'study.c',
  'targets.c',
)

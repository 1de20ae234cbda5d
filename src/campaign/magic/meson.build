campaign_sources += files(
  'cast.c',
  'desecration.c',
  'offers.c',
  'servitors.c',
  'spell-sheet.c',
  'study.c',
  'targets.c',
)

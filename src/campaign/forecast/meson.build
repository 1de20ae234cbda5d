campaign_sources += files(
  'account.c',
  'forecast.c',
  'lineup.c',
  'repertoire.c',
  'skirmish.c',
  'tactics.c',
)

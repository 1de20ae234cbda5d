campaign_sources += files(
  'account.c',
  'forecast.c',
  'lineup.c',
  'skirmish.c',
  'tactics.c',
)

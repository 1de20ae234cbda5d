campaign_sources += files(
  'hoard-account.c',
  'plans.c',
  'treasure.c',
)

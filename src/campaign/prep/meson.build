campaign_sources += files(
  'plans.c',
  'treasure.c',
)

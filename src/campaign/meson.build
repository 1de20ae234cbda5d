sources = files(
  'campaign.c',
  'dependencies.c',
  'encounter.c',
  'hoard.c',
  'log.c',
  'projection.c',
  'unknowns.c',
)
uses = [rules_dep]

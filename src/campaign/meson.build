campaign_sources = files(
  'campaign.c',
  'dependencies.c',
  'encounter.c',
  'hoard.c',
  'log.c',
  'projection.c',
  'unknowns.c',
)
campaign_deps = [rules_dep]

campaign_dep = declare_dependency(
  link_with: static_library('campaign', campaign_sources, dependencies: campaign_deps),
  dependencies: campaign_deps,
)

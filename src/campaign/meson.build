campaign_sources = files(
  'badges.c',
  'campaign.c',
  'card-stats.c',
  'card-table.c',
  'cards.c',
  'draw.c',
  'encounter.c',
  'history.c',
  'lists.c',
  'log.c',
  'offer.c',
  'play.c',
  'printout.c',
  'projection.c',
  'sample.c',
  'tabs.c',
)
subdir('commands')

campaign_dep = declare_dependency(
  link_with: static_library('campaign', campaign_sources, dependencies: [rules_dep, scene_dep]),
  dependencies: [rules_dep, scene_dep],
)

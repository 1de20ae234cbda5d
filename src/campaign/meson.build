campaign_sources = files(
  'actions.c',
  'badges.c',
  'callings.c',
  'campaign.c',
  'card-stats.c',
  'card-table.c',
  'cards.c',
  'chips.c',
  'clock.c',
  'creation.c',
  'dependencies.c',
  'draw.c',
  'edit.c',
  'encounter.c',
  'health.c',
  'history.c',
  'hoard.c',
  'lists.c',
  'log.c',
  'offer.c',
  'party.c',
  'pictures.c',
  'play.c',
  'printout.c',
  'projection.c',
  'recap.c',
  'sample.c',
  'sheet-figures.c',
  'sheet-gear.c',
  'sheet-person.c',
  'sheet.c',
  'shop.c',
  'tabs.c',
  'timers.c',
  'unknowns.c',
)
subdir('commands')
subdir('explore')
subdir('fight')
subdir('magic')
subdir('forecast')
subdir('players')
subdir('prep')

campaign_dep = declare_dependency(
  link_with: static_library('campaign', campaign_sources, dependencies: [rules_dep, scene_dep]),
  dependencies: [rules_dep, scene_dep],
)

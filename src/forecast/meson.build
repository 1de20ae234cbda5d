sources = files(
  'forecast.c',
  'report.c',
  'setup.c',
  'simulation.c',
  'spell-supply.c',
  'tactics.c',
)
uses = [play_dep, scene_dep]

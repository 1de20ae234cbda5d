forecast_sources = files(
  'forecast.c',
  'report.c',
  'setup.c',
  'simulation.c',
  'spell-supply.c',
  'tactics.c',
)
forecast_deps = [play_dep, scene_dep]

forecast_dep = declare_dependency(
  link_with: static_library('forecast', forecast_sources, dependencies: forecast_deps),
  dependencies: forecast_deps,
)

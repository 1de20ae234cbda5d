scratch_dep = declare_dependency(
  link_with: static_library('scratch', 'scratch.c', dependencies: storage_dep),
  include_directories: '.',
  dependencies: storage_dep,
)

referee_dep = declare_dependency(
  link_with: static_library('referee', 'babble.c', 'referee.c', dependencies: storage_dep),
  dependencies: [scratch_dep, forecast_dep],
)

on_display = find_program('on-display')

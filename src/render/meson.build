render_sources = files(
  'columns.c',
  'compose-graphics.c',
  'compose-table.c',
  'compose-text.c',
  'composer.c',
  'layout.c',
  'packing.c',
  'paint.c',
  'paper.c',
  'theme.c',
  'typesetter.c',
)
render_deps = [scene_dep, pangocairo, libm]

render_dep = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_deps),
  dependencies: render_deps,
)

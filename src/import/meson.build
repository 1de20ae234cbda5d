import_sources = files(
  'attacks.c',
  'blocks.c',
  'columns.c',
  'corrections.c',
  'delimited.c',
  'export.c',
  'foundry.c',
  'grid.c',
  'import.c',
  'keys.c',
  'labels.c',
  'markdown.c',
  'numbered.c',
  'numbers.c',
  'plain.c',
  'specials.c',
  'stat-block.c',
  'table-builder.c',
  'unnumbered.c',
)
import_deps = [rules_dep, json_glib]

import_dep = declare_dependency(
  link_with: static_library('import', import_sources, dependencies: import_deps),
  dependencies: import_deps,
)

import_sources = files('corrections.c', 'export.c', 'import.c', 'plain.c')

# Tables.
import_sources += files(
  'columns.c',
  'delimited.c',
  'draft.c',
  'foundry.c',
  'grid.c',
  'keys.c',
  'markdown.c',
  'numbered.c',
  'unnumbered.c',
)

# Stat blocks.
import_sources += files('attacks.c', 'blocks.c', 'figures.c', 'labels.c', 'specials.c', 'stat-block.c')

import_dep = declare_dependency(
  link_with: static_library('import', import_sources, dependencies: [rules_dep, json_glib]),
  dependencies: [rules_dep, json_glib],
)

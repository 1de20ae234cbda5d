import_sources = files(
  'export.c',
)

import_dep = declare_dependency(
  link_with: static_library('import', import_sources, dependencies: [rules_dep, json_glib]),
  dependencies: [rules_dep, json_glib],
)

storage_sources = files(
  'book-file.c',
  'files.c',
  'library-check.c',
  'library-edit.c',
  'library.c',
  'xml-read.c',
  'xml-write.c',
)

storage_dep = declare_dependency(
  link_with: static_library(
    'storage',
    storage_sources,
    tables_resources,
    dependencies: [rules_dep, scene_dep, gio, libxml],
  ),
  dependencies: [rules_dep, scene_dep, gio],
)

storage_sources = files(
  'autosave.c',
  'backups.c',
  'book-file.c',
  'campaign-file.c',
  'campaign-xml.c',
  'carried.c',
  'document.c',
  'drafts.c',
  'files.c',
  'library-check.c',
  'library-edit.c',
  'library.c',
  'lost-play.c',
  'watch.c',
  'xml-read.c',
  'xml-write.c',
)
storage_deps = [commands_dep, gio, libxml]

storage_dep = declare_dependency(
  link_with: static_library('storage', storage_sources, tables_resources, dependencies: storage_deps),
  dependencies: storage_deps,
)

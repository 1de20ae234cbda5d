rules_sources = files('calendar.c', 'error.c', 'language.c', 'words.c')
subdir('being')
subdir('book')
subdir('dice')
subdir('fight')
subdir('record')
subdir('search')

rules_dep = declare_dependency(
  link_with: static_library(
    'rules',
    rules_sources,
    include_directories: src_include,
    dependencies: [glib, libm],
  ),
  include_directories: src_include,
  dependencies: [glib, libm],
)

ui_sources = files('application.c', 'dialogs.c', 'settings.c', 'style.c', 'warm-up.c')
ui_deps = [storage_dep, import_dep, projector_dep, gtk, adwaita]

subdir('box')
subdir('clock')
subdir('editor')
subdir('encounter')
subdir('import')
subdir('creation')
subdir('log')
subdir('pages')
subdir('party')
subdir('prep')
subdir('projection')
subdir('print')
subdir('sheet')
subdir('tables')
subdir('widgets')
subdir('window')

ui_dep = declare_dependency(
  link_with: static_library('ui', ui_sources, ui_resources, help_resources, dependencies: ui_deps),
  dependencies: ui_deps,
)

rushlight = executable('rushlight', 'main.c', dependencies: ui_dep, install: true)

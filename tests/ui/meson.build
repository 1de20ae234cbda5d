harness_dep = declare_dependency(
  link_with: static_library('harness', 'harness.c', dependencies: ui_dep),
  include_directories: include_directories('.'),
  dependencies: ui_dep,
)

# Each is built from test-NAME.c. They share one display, so they take turns.
ui_tests = [
  'encounter',
  'box',
  'clock',
  'files',
  'import',
  'keyboard',
  'magic',
  'party',
  'resources',
  'projector',
  'prep',
  'tables',
  'window',
]

foreach name : ui_tests
  program = executable(
    'test-ui-' + name,
    'test-' + name + '.c',
    dependencies: [harness_dep, scratch_dep],
    export_dynamic: true, # So that a template's type can be found by name.
  )
  test(name, program, suite: 'ui', is_parallel: false, depends: rushlight, kwargs: test_options)
endforeach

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
  'evening',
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

# GTK reads the theme's name only once, so each theme takes a run of its own.
program = executable('test-ui-theme', 'test-theme.c', dependencies: harness_dep, export_dynamic: true)
foreach name, theme : {'theme-light': 'Adwaita', 'theme-dark': 'Adwaita:dark'}
  test(name, program, args: theme, suite: 'ui', is_parallel: false, kwargs: test_options)
endforeach

program = executable(
  'test-ui-prep-keys',
  'test-prep-keys.c',
  dependencies: [harness_dep, scratch_dep],
  link_args: '-Wl,--wrap=@0@,--defsym=__wrap_@0@=choose_scratch_file'.format(
    'rush_choose_file_to_save',
  ),
  export_dynamic: true,
)
test('prep-keys', program, suite: 'ui', is_parallel: false, kwargs: test_options)

# Random clicks must not open a file chooser, a printer or another program.
stay_in_window = []
foreach call : [
  'rush_choose_file_to_open',
  'rush_choose_file_to_save',
  'rush_printer_run',
  'rush_show_path',
]
  stay_in_window += '-Wl,--wrap=@0@,--defsym=__wrap_@0@=stay_in_window'.format(call)
endforeach

program = executable(
  'test-ui-random',
  'test-random.c',
  dependencies: [harness_dep, referee_dep],
  link_args: stay_in_window,
  export_dynamic: true,
)
test('random', program, suite: 'ui', is_parallel: false, kwargs: test_options)

harness_dep = declare_dependency(
  link_with: static_library('harness', 'harness.c', dependencies: ui_dep),
  include_directories: include_directories('.'),
  dependencies: ui_dep,
)

# Each is built from test-NAME.c. They share one display, so they take turns.
ui_tests = [
  'window',
]

foreach name : ui_tests
  program = executable('test-ui-' + name, 'test-' + name + '.c', dependencies: harness_dep)
  test(name, program, suite: 'ui', is_parallel: false, kwargs: test_options)
endforeach

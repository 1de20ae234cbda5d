cli_tests = [
  'cli',
]

foreach name : cli_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [scratch_dep, json_glib])
  test(name, program, suite: 'cli', depends: rushlight_cli, kwargs: test_options)
endforeach

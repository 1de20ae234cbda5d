cli_tests = [
  'cli',
  'limits',
]

foreach name : cli_tests
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    c_args: '-DSANITIZED=@0@'.format(get_option('b_sanitize').contains('address').to_int()),
    dependencies: [scratch_dep, json_glib],
  )
  test(name, program, suite: 'cli', depends: rushlight_cli, kwargs: test_options)
endforeach

rules_tests = [
  'dice',
  'odds',
  'record',
  'roller',
  'words',
]

foreach name : rules_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: rules_dep)
  test(name, program, suite: 'rules', kwargs: test_options)
endforeach

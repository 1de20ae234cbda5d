rules_tests = [
  'dice',
  'odds',
  'roller',
]

foreach name : rules_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: rules_dep)
  test(name, program, suite: 'rules', kwargs: test_options)
endforeach

sources = [
  'test-checks.c',
  'test-extending.c',
  'test-search.c',
]

foreach source : sources
  program = executable(fs.stem(source), source, dependencies: referee_dep)
  test(fs.stem(source).substring(5), program, suite: 'rules', kwargs: test_options)
endforeach

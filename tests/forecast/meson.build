sources = [
  'test-forecast.c',
]

foreach source : sources
  program = executable(fs.stem(source), source, dependencies: referee_dep)
  test(fs.stem(source).substring(5), program, suite: 'forecast', kwargs: test_options)
endforeach

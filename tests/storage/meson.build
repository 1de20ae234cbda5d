scratch_dep = declare_dependency(
  link_with: static_library('scratch', 'scratch.c', dependencies: storage_dep),
  include_directories: include_directories('.'),
  dependencies: storage_dep,
)

storage_tests = [
  'campaign-file',
  'carried',
  'checks',
  'document',
  'formats',
  'library',
  'search',
]

foreach name : storage_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: scratch_dep)
  test(name, program, suite: 'storage', kwargs: test_options)
endforeach

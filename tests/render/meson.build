proof_dep = declare_dependency(
  link_with: static_library('proof', 'proof.c', dependencies: render_dep),
  include_directories: include_directories('.'),
  dependencies: render_dep,
)

foreach name : ['layout', 'packing']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [proof_dep, storage_dep])
  test(name, program, suite: 'render', kwargs: test_options)
endforeach

foreach name : ['card', 'picture']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [scene_dep, gio])
  test(name, program, suite: 'scene', kwargs: test_options)
endforeach

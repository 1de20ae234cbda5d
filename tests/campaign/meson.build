referee_dep = declare_dependency(
  link_with: static_library('referee', 'babble.c', 'referee.c', dependencies: storage_dep),
  include_directories: include_directories('.'),
  dependencies: scratch_dep,
)

campaign_tests = [
  'aim',
  'attacks',
  'cards',
  'casters',
  'classes',
  'clock',
  'complete-classes',
  'creation',
  'desecration',
  'forecast',
  'extending',
  'gear',
  'history',
  'lines',
  'nerve',
  'order',
  'prompts',
  'prep',
  'wounds',
  'projection',
  'sanity',
  'secrets',
  'sheet',
  'spells',
]

foreach name : campaign_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: referee_dep)
  test(name, program, suite: 'campaign', kwargs: test_options)
endforeach

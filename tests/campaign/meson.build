test('cards', executable('test-cards', 'test-cards.c', dependencies: scratch_dep), suite: 'campaign', kwargs: test_options)

test('card', executable('test-card', 'test-card.c', dependencies: scene_dep), suite: 'scene', kwargs: test_options)

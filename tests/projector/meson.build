program = executable('test-stage', 'test-stage.c', dependencies: [stage_dep, proof_dep, referee_dep])
test('stage', program, suite: 'projector', kwargs: test_options)

test('potfiles', find_program('test-potfiles'), suite: 'po')

foreach language : fs.read('../../po/LINGUAS').split()
  test(
    'catalogue-' + language,
    find_program('msgfmt'),
    args: ['--check', '-o', meson.current_build_dir() / language + '.mo', files('../../po' / language + '.po')],
    suite: 'po',
  )
endforeach

test(
  'locale',
  find_program('test-locale'),
  args: [
    rushlight_cli,
    executable('test-languages', 'test-languages.c', dependencies: referee_dep),
    meson.project_build_root(),
  ],
  env: test_env,
  suite: 'po',
  timeout: 300,
)

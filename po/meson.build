catalogues = i18n.gettext(
  'rushlight',
  preset: 'glib',
  args: ['--add-location=file', '--add-comments=Translators:'],
  data_dirs: '.',
)
alias_target('translations', catalogues[0])

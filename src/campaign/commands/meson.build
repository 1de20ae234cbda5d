campaign_sources += files(
  'args.c',
  'choices.c',
  'line.c',
  'parser.c',
  'placeholders.c',
  'screen.c',
  'sets.c',
  'tokens.c',
  'usage.c',
)

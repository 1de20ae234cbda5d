rules_sources += files(
  'being.c',
  'careers.c',
  'gear.c',
  'levels.c',
  'muster.c',
  'rest.c',
  'sanity.c',
  'saves.c',
  'slots.c',
  'spellcraft.c',
  'traits.c',
)

rules_sources += files('combatant.c', 'fight.c', 'morale.c', 'segments.c', 'sequence.c', 'spell.c', 'turning.c')

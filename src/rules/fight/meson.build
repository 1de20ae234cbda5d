rules_sources += files('combatant.c', 'fight.c', 'morale.c', 'turning.c')

rules_sources += files('dice-parse.c', 'dice.c', 'roller.c')

rules_sources += files('dice-parse.c', 'dice.c', 'odds.c', 'roller.c', 'totals.c')

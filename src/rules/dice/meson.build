rules_sources += files('roller.c')

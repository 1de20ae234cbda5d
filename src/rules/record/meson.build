rules_sources += files('field.c', 'record.c')

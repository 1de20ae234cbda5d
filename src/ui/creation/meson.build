ui_sources += files('creation-page.c', 'fields.c', 'score-row.c')

ui_sources += files('creation-page.c', 'details.c', 'score-row.c')

ui_sources += files('part-view.c', 'sheet-page.c', 'sheet-row.c')

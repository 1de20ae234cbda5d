ui_sources += files('import-page.c')

ui_sources += files('drops.c', 'import-page.c', 'intake.c')

ui_sources += files('window.c')

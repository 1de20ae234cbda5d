ui_sources += files('paper-preview.c', 'print-page.c', 'printer.c')

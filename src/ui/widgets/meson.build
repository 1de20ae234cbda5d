ui_sources += files('picker.c', 'flame.c')
ui_sources += files('meter.c', 'offers.c', 'rolled-entry.c', 'widgets.c', 'wrap-layout.c')

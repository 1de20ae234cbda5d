ui_sources += files('meter.c', 'offer-panel.c', 'offers.c', 'picker.c', 'rolled-entry.c', 'widgets.c', 'wrap-layout.c')

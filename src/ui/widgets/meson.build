ui_sources += files('meter.c', 'offer-panel.c', 'offers.c', 'picker.c', 'rolled-entry.c', 'tab-stop.c', 'widgets.c', 'wrap-layout.c')

campaign_sources += files('dial.c', 'evening.c', 'feats.c', 'supplies.c')

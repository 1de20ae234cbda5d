campaign_sources += files('cast.c', 'offers.c', 'servitors.c', 'spell-sheet.c', 'study.c', 'targets.c')

campaign_sources += files('known.c', 'recap.c', 'scene.c', 'sheet.c', 'slide.c')

ui_sources += files('clock-bar.c', 'recap-page.c', 'timer-form.c')

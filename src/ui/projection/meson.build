ui_sources += files('controls.c', 'handout.c', 'presenter.c', 'preview.c', 'project-button.c')

ui_sources += files('member-card.c', 'party-pane.c', 'prompt.c')

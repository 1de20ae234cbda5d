ui_sources += files('member-card.c', 'offer-popover.c', 'party-pane.c')

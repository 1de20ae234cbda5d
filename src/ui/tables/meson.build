ui_sources += files(
  'board.c',
  'canvas.c',
  'card-body.c',
  'card-view.c',
  'entry-list.c',
  'masonry-layout.c',
  'row-spots.c',
  'tab-strip.c',
  'tables-pane.c',
)
ui_deps += [render_dep, import_dep]

scene_dep = declare_dependency(
  link_with: static_library(
    'scene',
    files('block.c', 'card.c', 'picture.c', 'section.c'),
    include_directories: src_include,
    dependencies: [glib, gdk_pixbuf],
  ),
  include_directories: src_include,
  dependencies: [glib, gdk_pixbuf],
)

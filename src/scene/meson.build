scene_sources = files(
  'block.c',
  'card.c',
  'picture.c',
  'section.c',
)
scene_deps = [src_dep, glib, gdk_pixbuf]

scene_dep = declare_dependency(
  link_with: static_library('scene', scene_sources, dependencies: scene_deps),
  dependencies: scene_deps,
)

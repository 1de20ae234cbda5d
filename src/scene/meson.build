sources = files(
  'block.c',
  'card.c',
  'picture.c',
  'section.c',
)
uses = [src_dep, glib, gdk_pixbuf]

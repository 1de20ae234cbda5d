#include "projector/snapshot.h"

#include <math.h>

static void
fill_snapshot (gpointer snapshot, RushRect rect, double radius, RushColor color)
{
  graphene_rect_t bounds = { { (float) rect.x, (float) rect.y },
                             { (float) rect.width, (float) rect.height } };
  GskRoundedRect outline;

  if (radius > 0)
    gtk_snapshot_push_rounded_clip (
        snapshot,
        gsk_rounded_rect_init_from_rect (
            &outline, &bounds, (float) fmin (radius, fmin (rect.width, rect.height) / 2)));
  gtk_snapshot_append_color (
      snapshot, &(GdkRGBA){ color.red, color.green, color.blue, color.alpha }, &bounds);
  if (radius > 0)
    gtk_snapshot_pop (snapshot);
}

static void
write_snapshot (gpointer snapshot, PangoLayout *text, double x, double y, RushColor color)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &(graphene_point_t){ (float) x, (float) y });
  gtk_snapshot_append_layout (snapshot, text,
                              &(GdkRGBA){ color.red, color.green, color.blue, color.alpha });
  gtk_snapshot_restore (snapshot);
}

RushPainter
rush_snapshot_painter (GtkSnapshot *snapshot)
{
  return (RushPainter){ .fill = fill_snapshot, .write = write_snapshot, .canvas = snapshot };
}

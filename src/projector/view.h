/* A view is the players' picture, as a GdkPaintable that their window and the referee's preview
 * both draw. It is laid out only when it is asked for after a change. */
#pragma once

#include <gtk/gtk.h>

#include "scene/card.h"

#define RUSH_TYPE_VIEW (rush_view_get_type ())
G_DECLARE_FINAL_TYPE (RushView, rush_view, RUSH, VIEW, GObject)

/* The view emits "picture-failed", with the reason, if a scene's picture cannot be read. */
RushView *rush_view_new (void);

void rush_view_set_scene (RushView *self, const RushScene *scene);
const RushScene *rush_view_get_scene (RushView *self);

/* These set the fields of the view's RushScreenSetup. */
void rush_view_set_size (RushView *self, int width, int height);
void rush_view_set_look (RushView *self, int zoom, gboolean dark);

/* Returns how many pages there are. @page counts from 0. */
guint rush_view_count_pages (RushView *self, guint *page);

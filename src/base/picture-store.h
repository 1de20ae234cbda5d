/* The pictures that the players have been shown, kept so that the originals may move. */
#pragma once

#include <glib.h>

/* Where a slide's picture is: among those kept in the data folder, unless @name is absolute. */
char *rush_picture_path (const char *name);

typedef gboolean (*RushPictureCheck) (const char *path, GError **error);

/* Copies a file to the kept pictures if it passes @check, and returns its name there, which the
 * caller frees. Any thread may call it. */
char *rush_picture_keep (const char *path, RushPictureCheck check, GError **error);

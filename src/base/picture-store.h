/* This module keeps copies of pictures shown to the players, so that the originals may move. */
#pragma once

#include <glib.h>

/* Returns the path of the kept picture @name. An absolute @name is returned unchanged. */
char *rush_picture_path (const char *name);

typedef gboolean (*RushPictureCheck) (const char *path, GError **error);

/* Copies a file into the store if it passes @check, and returns its name there. Thread-safe. */
char *rush_picture_keep (const char *path, RushPictureCheck check, GError **error);

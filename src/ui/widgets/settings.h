/* Settings are what the window remembers between runs, in a key file in the user's config folder.
 * They hold nothing of a campaign, so a file that cannot be read or written only means the
 * defaults. */
#pragma once

#include <glib.h>

/* Returns @otherwise if the key is not set, or lies outside @least to @most. */
int rush_settings_get_int (const char *key, int otherwise, int least, int most);
void rush_settings_set_int (const char *key, int value);

gboolean rush_settings_get_flag (const char *key, gboolean otherwise);
void rush_settings_set_flag (const char *key, gboolean value);

/* Returns NULL if the key is not set. The caller frees the text. */
char *rush_settings_get_text (const char *key);
void rush_settings_set_text (const char *key, const char *value);

/* Returns the paths of the campaigns last opened, newest first. The caller frees them. */
GStrv rush_settings_get_recent (void);

/* The campaign with that @id takes the place of its older paths, such as one through a portal that
 * has closed. A copy of it under another name stays in the list. */
void rush_settings_add_recent (const char *path, const char *id);

/* Changes are written shortly after they are made. This writes them now, and closes the file. */
void rush_settings_close (void);

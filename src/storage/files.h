/* Reads whole files within a limit, and replaces them atomically. */
#pragma once

#include <glib.h>

/* Returns the path of "rushlight/@name" in the user's data folder. It may not exist yet. */
char *rush_data_path (const char *name);

/* Returns new bytes with the whole file, or standard input for "-". Fails as soon as there are more
 * than @max_size. Errors of the system are G_FILE_ERROR. */
GBytes *rush_file_read (const char *path, gsize max_size, GError **error);

/* Returns whether the file at @path holds exactly @bytes. */
gboolean rush_file_holds (const char *path, GBytes *bytes);

/* Returns the file's name for display, without its extension. */
char *rush_file_title (const char *path);

/* Returns the absolute path with every symbolic link followed, whether or not the file exists. */
char *rush_file_resolve (const char *path);

/* Leaves either the old contents or the new, whatever happens. Writes through a symbolic link,
 * keeps the file's mode, and refuses a read-only file. */
gboolean rush_file_write (const char *path, GBytes *bytes, GError **error);

/* Does the same, but refuses to replace a file that is not a PDF, such as a campaign. */
gboolean rush_file_write_pdf (const char *path, GBytes *pdf, GError **error);

/* Returns "@folder/@stem@suffix", with a number after @stem if that is taken. */
char *rush_file_unused_path (const char *folder, const char *stem, const char *suffix);

/* Makes the folder that is to hold @path. */
gboolean rush_file_make_folder (const char *path, GError **error);

/* Returns the paths of a folder's visible *.xml files in name order. The caller frees them. */
GStrv rush_file_list_xml (const char *folder);

/* Fails with "@path: " and the system's words for @code, an errno. */
gboolean rush_file_fail (GError **error, const char *path, int code);

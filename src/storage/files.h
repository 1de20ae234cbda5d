/* Whole files, read within a limit and replaced atomically. */
#pragma once

#include <glib.h>

/* "rushlight/@name" in the user's data folder. It may not exist yet. */
char *rush_data_path (const char *name);

/* The whole of a file, or of standard input for "-". Fails at once past @max_size. Errors of the
 * system are G_FILE_ERROR. */
GBytes *rush_file_read (const char *path, gsize max_size, GError **error);

/* Whether the file at @path holds just @bytes. */
gboolean rush_file_holds (const char *path, GBytes *bytes);

/* The name of the file at @path without its ending, to show. */
char *rush_file_title (const char *path);

/* The absolute path with every symbolic link followed, whether or not the file exists. */
char *rush_file_resolve (const char *path);

/* Leaves either the old contents or the new, whatever happens. Writes through a symbolic link,
 * keeps the file's mode, and refuses a read-only file. */
gboolean rush_file_write (const char *path, GBytes *bytes, GError **error);

/* The same, but refuses to replace a file that is no PDF, as a slip might a campaign. */
gboolean rush_file_write_pdf (const char *path, GBytes *pdf, GError **error);

/* "@folder/@stem@suffix", with a number after @stem if that is taken. */
char *rush_file_unused_path (const char *folder, const char *stem, const char *suffix);

/* Makes the folder that is to hold @path. */
gboolean rush_file_make_folder (const char *path, GError **error);

/* The paths of a folder's *.xml files in name order, hidden ones aside. Empty if there is none. */
GStrv rush_file_list_xml (const char *folder);

/* Fails with "@path: " and the system's words for @code, an errno. */
gboolean rush_file_fail (GError **error, const char *path, int code);

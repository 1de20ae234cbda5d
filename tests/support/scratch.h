/* Files for tests, which must run with G_TEST_OPTION_ISOLATE_DIRS. */
#pragma once

#include <glib.h>

/* A path in the test's own folder, which lasts until the program ends. */
const char *scratch_path (const char *name);

/* Writes @text to @path, making its folder. */
void scratch_write (const char *path, const char *text);
char *scratch_read (const char *path);
gboolean scratch_has (const char *path, const char *text);

/* Writes one of the user's table files, with @entries inside <rulebook>, and returns its path. */
const char *scratch_tables (const char *name, const char *entries);

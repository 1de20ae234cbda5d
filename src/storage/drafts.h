/* Tables and monsters that are being worked on, kept from one run to the next. Unlike the entries
 * of the library they may be unfinished, and need no id. Each @name is a file of its own. */
#pragma once

#include "rules/book/entry.h"

/* Adds them to @entries, and sets @text, if that is not NULL, to the text kept with them. A file
 * that cannot be read is renamed, so that the next write does not replace it. */
gboolean rush_drafts_read (const char *name, GPtrArray *entries, char **text, GError **error);

/* @text may be NULL. With nothing to keep, no file is left. */
gboolean rush_drafts_write (const char *name, const GPtrArray *entries, const char *text,
                            GError **error);

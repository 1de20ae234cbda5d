/* Marked-up and wrapped text made plain, and patterns to find things in it. */
#pragma once

#include <glib.h>

/* One squeezed line, without the marks of Markdown, Obsidian, HTML and Foundry. */
char *rush_text_plain (const char *text);

/* What follows the bullet that @text starts with, or else @text. */
const char *rush_text_skip_bullet (const char *text);

/* Adds a wrapped @line to @text. */
void rush_text_unwrap (GString *text, const char *line);

/* Cuts spaces, dashes and any of @marks from both ends, in place. Returns @text. */
char *rush_text_trim (char *text, const char *marks);

/* Whether the folded @text is one of @choices, as in "|roll|die|". */
gboolean rush_text_is_one_of (const char *text, const char *choices);

/* Matches without regard to case, byte by byte. @pattern must be a literal: it is compiled once.
 * The second gives the whole match and then each group, "" where one took no part; or NULL. */
gboolean rush_text_matches (const char *text, const char *pattern);
GStrv rush_text_match (const char *text, const char *pattern);
const GRegex *rush_pattern (const char *pattern);

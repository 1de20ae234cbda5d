/* This module has helpers for lists of words, and for cleaning and comparing text. */
#pragma once

#include <glib.h>

/* A list of words is a GStrv, and NULL when it is empty. */
gboolean rush_words_has (GStrv words, const char *word);
gboolean rush_words_overlap (GStrv words, GStrv others);
void rush_words_add (GStrv *words, const char *word); /* Unless it is there already */
void rush_words_remove (GStrv *words, const char *word);
GStrv rush_words_split (const char *text); /* At white space */

/* Compares two elements of an array of strings, the same way in every locale. */
int rush_words_compare (gconstpointer a, gconstpointer b);

/* Returns @text in lower case without accents, the same in every locale. Each run of characters
 * other than letters and digits becomes one space, and none is left at either end. */
char *rush_text_fold (const char *text);

/* Returns a new list of the possible singulars of folded @text: "wolf" and others for "wolves". */
GStrv rush_text_list_singulars (const char *text);

/* Puts a name that is written as in an index back in order: "sword, long" gives "long sword".
 * Returns NULL unless @text has exactly one comma. */
char *rush_text_uninvert (const char *text);

/* Returns whether the two differ by one byte that is wrong, missing, added or swapped. */
gboolean rush_text_is_one_typo_from (const char *text, const char *other);

/* Returns "giant-rat" for "Giant Rat". */
char *rush_text_to_id (const char *text);

/* Returns @text as valid UTF-8, without terminal colour codes or characters that XML cannot hold.
 * Call it wherever text enters the program. */
char *rush_text_clean (const char *text);

/* Trims @text in place and returns it, with each run of spaces (no-break too) made one space. */
char *rush_text_squeeze (char *text);

/* Returns what follows the hyphen, dash or minus sign that @text starts with, or NULL. */
const char *rush_text_skip_dash (const char *text);

/* Parses a whole number as books print it: any sign or dash, and commas between thousands. */
gboolean rush_text_to_int (const char *text, int *number);

/* Appends an item to @list, after @separator unless the list is empty. */
void rush_text_join (GString *list, const char *separator, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Appends @text so that, inside a line of Markdown, it reads as typed. */
void rush_markdown_append (GString *out, const char *text);

/* Returns at most @most characters of @text, which may be NULL, and an ellipsis if it has more. Use
 * it for labels, which lay out even the text that they have no room for. */
char *rush_text_shorten (const char *text, guint most);

/* Returns the name in "6 orc" or "2d4 orc", or all of @text if no count precedes a name. */
const char *rush_text_skip_count (const char *text);

/* Returns the count that precedes the name, or else "1". */
char *rush_text_read_count (const char *text);

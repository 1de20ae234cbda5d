/* Lists of words, and text made comparable. */
#pragma once

#include <glib.h>

/* A list of words is a GStrv, and NULL when it is empty. */
gboolean rush_words_has (GStrv words, const char *word);
gboolean rush_words_overlap (GStrv words, GStrv others);
void rush_words_add (GStrv *words, const char *word); /* Once only */
void rush_words_remove (GStrv *words, const char *word);
GStrv rush_words_split (const char *text); /* At white space */

/* For sorting an array of strings, the same in every locale. */
int rush_words_compare (gconstpointer a, gconstpointer b);

/* Lower case without accents, the same in every locale. Each run of other characters than letters
 * and digits becomes one space, and none is left at either end. */
char *rush_text_fold (const char *text);

/* What folded @text might be the English plural of: "wolves" gives "wolf" among others. */
GStrv rush_text_list_singulars (const char *text);

/* Puts a name that is written as in an index back in order: "sword, long" gives "long sword".
 * Returns NULL unless @text has exactly one comma. */
char *rush_text_uninvert (const char *text);

/* Whether the two differ by one byte that is wrong, missing, added or swapped with the next. */
gboolean rush_text_is_one_typo_from (const char *text, const char *other);

/* "Giant Rat" gives "giant-rat". */
char *rush_text_to_id (const char *text);

/* Valid UTF-8 without the characters that XML cannot hold, or a terminal's colour codes. Call it
 * wherever text enters. */
char *rush_text_clean (const char *text);

/* Makes each run of white space, the no-break spaces of web pages included, one space, and leaves
 * none at either end. Returns @text. */
char *rush_text_squeeze (char *text);

/* What follows the hyphen, dash or minus sign that @text starts with; NULL if there is none. */
const char *rush_text_skip_dash (const char *text);

/* A whole number as books print it: any sign or dash, and commas between thousands. */
gboolean rush_text_to_int (const char *text, int *number);

/* Appends @text so that, inside a line of Markdown, it reads as typed. */
void rush_markdown_append (GString *out, const char *text);

/* At most @most characters of @text, which may be NULL, and an ellipsis if there are more. A label
 * lays all of its text out, even what it has no room for. */
char *rush_text_shorten (const char *text, guint most);

/* Where the name begins in "6 orc" or "2d4 orc". A number by itself, or later on, is no count. */
const char *rush_text_skip_count (const char *text);

/* What stands before that name, or else "1". */
char *rush_text_read_count (const char *text);

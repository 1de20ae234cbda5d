/* The user's language. Numbers in files and commands never depend on it. */
#pragma once

/* Call it first in main(). RUSHLIGHT_LOCALE_DIR replaces the installed catalogues' folder. */
void rush_language_init (void);

/* Shipped game text in that language. It has a context of its own in the catalogue, because a
 * table's "Save" is not the menu's. */
const char *rush_language_translate_table (const char *text);

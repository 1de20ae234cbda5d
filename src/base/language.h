/* The user's language. Numbers in files and commands never depend on it. */
#pragma once

/* Call it first in main(). RUSHLIGHT_LOCALE_DIR replaces the installed catalogues' folder. */
void rush_language_init (void);

/* Shipped game text in that language, or else @text itself, which may be NULL. A campaign records
 * such text as the tables have it, and it passes through here to be shown. It has a context of its
 * own in the catalogue, because a table's "Save" is not the menu's. */
const char *rush_translate (const char *text);

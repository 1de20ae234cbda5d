/* This module sets up translation. Numbers in files and commands never depend on the language. */
#pragma once

/* Call it first in main(). RUSHLIGHT_LOCALE_DIR replaces the installed catalogues' folder. */
void rush_language_init (void);

/* Returns the translation of shipped game text, or else @text itself, which may be NULL. A campaign
 * records such text untranslated, and it passes through here to be shown. It has a context of its
 * own in the catalogue, because a table's "Save" is not the menu's. */
const char *rush_translate (const char *text);

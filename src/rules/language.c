#include "rules/language.h"

#include <glib/gi18n.h>
#include <locale.h>

void
rush_language_init (void)
{
  const char *folder = g_getenv ("RUSHLIGHT_LOCALE_DIR");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : RUSH_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

const char *
rush_language_translate_table (const char *text)
{
  /* Not g_dpgettext2(), which would put text of any length on the stack. */
  g_autofree char *key = g_strconcat ("tables\004", text, NULL);
  const char *translated = g_dgettext (GETTEXT_PACKAGE, key);

  return translated != key ? translated : text;
}

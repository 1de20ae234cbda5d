#include "base/language.h"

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
rush_translate (const char *text)
{
  g_autofree char *key = NULL;
  const char *translated;

  if (text == NULL)
    return NULL;

  /* Not g_dpgettext2(), which would put text of any length on the stack. */
  key = g_strconcat ("tables\004", text, NULL);
  translated = g_dgettext (GETTEXT_PACKAGE, key);
  return translated != key ? translated : text;
}

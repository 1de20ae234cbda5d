#include "cli/call.h"

#include <stdio.h>

#include "storage/library.h"

static void write_line (FILE *stream, const char *format, va_list args) G_GNUC_PRINTF (2, 0);

/* main() checks the stream for errors once, at the end. */
static void
write_line (FILE *stream, const char *format, va_list args)
{
  g_autofree char *text = g_strdup_vprintf (format, args);

  (void) fputs (text, stream);
  if (!g_str_has_suffix (text, "\n"))
    (void) fputc ('\n', stream);
}

void
rush_cli_print (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  write_line (stdout, format, args);
  va_end (args);
}

void
rush_cli_warn (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  write_line (stderr, format, args);
  va_end (args);
}

void
rush_cli_warn_of_faults (const GPtrArray *faults)
{
  RUSH_EACH (const RushFault, fault, faults)
    {
      g_autofree char *text = rush_fault_to_string (fault);

      rush_cli_warn ("%s", text);
    }
}

gboolean
rush_cli_load_rules (const RushCli *cli, RushRules *rules, GError **error)
{
  const GPtrArray *presets;

  *rules = (RushRules){ rush_library_load (cli->game, error) };
  if (rules->book == NULL)
    return FALSE;

  rush_cli_warn_of_faults (rush_rulebook_faults (rules->book));
  presets = rush_rulebook_list (rules->book, RUSH_KIND_PRESET);
  if (presets->len > 0)
    rules->settings = g_strdupv (((const RushPreset *) presets->pdata[0])->sets);
  return TRUE;
}

void
rush_cli_clear_rules (RushRules *rules)
{
  g_clear_pointer (&rules->book, rush_rulebook_unref);
  g_clear_pointer (&rules->settings, g_strfreev);
}

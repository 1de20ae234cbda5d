#include "base/error.h"

G_DEFINE_QUARK (rush_error, rush_error)

gboolean
rush_fail (GError **error, RushError code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (RUSH_ERROR, (int) code, format, args));
  va_end (args);
  return FALSE;
}

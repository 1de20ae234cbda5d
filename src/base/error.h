/* This module defines the error domain that every layer reports in. */
#pragma once

#include <glib.h>

#define RUSH_ERROR (rush_error_quark ())

typedef enum
{
  RUSH_ERROR_INVALID, /* Text or a file that cannot be understood */
  RUSH_ERROR_UNKNOWN, /* A name that matches nothing, or several things */
  RUSH_ERROR_REFUSED, /* Understood, but the rules do not allow it now */
  RUSH_ERROR_LIMIT,   /* Past a stated limit of size, nesting or count */
} RushError;

GQuark rush_error_quark (void);

/* Sets @error and returns FALSE, so that a refusal is one statement. */
gboolean rush_fail (GError **error, RushError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

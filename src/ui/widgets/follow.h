/* These functions keep a widget up to date with the document. A widget that depends only on the
 * rules keeps its own copy of them, to tell when they have changed. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

/* Calls @refresh with @widget each time it is mapped, and after each change while it is mapped. */
void rush_widget_follow (gpointer widget, RushDocument *document, GCallback refresh);

static inline void
rush_rules_forget (RushRules *copy)
{
  g_clear_pointer (&copy->book, rush_rulebook_unref);
  g_clear_pointer (&copy->settings, g_strfreev);
}

static inline gboolean
rush_rules_are_same (const RushRules *one, const RushRules *other)
{
  return one->book == other->book
         && (one->settings == NULL || other->settings == NULL
                 ? one->settings == other->settings
                 : g_strv_equal ((const char *const *) one->settings,
                                 (const char *const *) other->settings));
}

/* Brings @copy up to date, and says whether it was not. */
static inline gboolean
rush_rules_follow (RushRules *copy, const RushRules *rules)
{
  if (rush_rules_are_same (copy, rules))
    return FALSE;
  rush_rules_forget (copy);
  copy->book = rush_rulebook_ref (rules->book);
  copy->settings = g_strdupv (rules->settings);
  return TRUE;
}

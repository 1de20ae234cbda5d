#include "scene/section.h"

static void
free_section (gpointer data)
{
  RushSection *section = data;

  g_free (section->title);
  g_ptr_array_unref (section->cards);
  g_free (section);
}

GPtrArray *
rush_sections_new (void)
{
  return g_ptr_array_new_with_free_func (free_section);
}

RushSection *
rush_sections_add (GPtrArray *sections, const char *title)
{
  RushSection *section = g_new0 (RushSection, 1);

  section->title = g_strdup (title != NULL ? title : "");
  section->cards = g_ptr_array_new_with_free_func ((GDestroyNotify) rush_card_unref);
  g_ptr_array_add (sections, section);
  return section;
}

gboolean
rush_sections_are_empty (const GPtrArray *sections)
{
  for (guint i = 0; i < sections->len; i++)
    if (((const RushSection *) sections->pdata[i])->cards->len > 0)
      return FALSE;
  return TRUE;
}

#include "play/prep/hoard-text.h"

#include "base/words.h"

/* Returns text such as "120 gp, 300 sp", or NULL if the hoard has no coins. */
static char *
describe_coins (const RushHoard *self)
{
  const struct
  {
    int count;
    const char *name;
  } piles[] = { { self->gp, "gp" }, { self->sp, "sp" }, { self->cp, "cp" } };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (piles); i++)
    if (piles[i].count > 0)
      rush_text_join (text, ", ", "%d %s", piles[i].count, piles[i].name);
  return g_string_free (text, text->len == 0);
}

char *
rush_hoard_describe (const RushHoard *self)
{
  g_autofree char *coins = describe_coins (self);
  g_autoptr (GString) gems = g_string_new (NULL);
  GString *text = g_string_new (coins);

  RUSH_EACH (const RushTreasureItem, gem, self->items)
    if (gem->is_gem)
      rush_text_join (gems, ", ", "%s (%d gp)", gem->name, gem->value);
  if (gems->len > 0)
    rush_text_join (text, "\n", "%s", gems->str);

  RUSH_EACH (const RushTreasureItem, item, self->items)
    if (!item->is_gem)
      {
        rush_text_join (text, "\n", "%s", item->name);
        if (item->detail != NULL)
          g_string_append_printf (text, " (%s)", item->detail);
      }
  return g_string_free (text, FALSE);
}

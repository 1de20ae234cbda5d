#include "campaign/prep/hoard-account.h"

#include <glib/gi18n.h>

#include "campaign/offer.h"
#include "campaign/prep/treasure.h"
#include "rules/language.h"

static void
separate (GString *text, const char *separator)
{
  if (text->len > 0)
    g_string_append (text, separator);
}

/* "120 gp, 300 sp"; NULL if it has no coins. */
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
      {
        separate (text, ", ");
        g_string_append_printf (text, "%d %s", piles[i].count, piles[i].name);
      }
  return g_string_free (text, text->len == 0);
}

char *
rush_hoard_describe (const RushHoard *self)
{
  g_autofree char *coins = describe_coins (self);
  g_autoptr (GString) gems = g_string_new (NULL);
  GString *text = g_string_new (coins);

  RUSH_EACH (const RushFind, gem, self->finds)
    if (gem->is_gem)
      {
        separate (gems, ", ");
        g_string_append_printf (gems, "%s (%d gp)", gem->name, gem->value);
      }
  if (gems->len > 0)
    separate (text, "\n");
  g_string_append (text, gems->str);

  RUSH_EACH (const RushFind, item, self->finds)
    if (!item->is_gem)
      {
        separate (text, "\n");
        g_string_append (text, item->name);
        if (item->detail != NULL)
          g_string_append_printf (text, " (%s)", item->detail);
      }
  return g_string_free (text, FALSE);
}

static void
add_figure (RushBlock *block, const char *label, int number)
{
  g_autofree char *text = g_strdup_printf ("%'d", number);

  rush_block_add_fact (block, label, text);
}

static RushBlock *
add_table (RushCard *card, const RushHeading *first, const RushHeading *second)
{
  RushBlock *table = rush_card_add (card, RUSH_BLOCK_TABLE, NULL, NULL);

  rush_block_add_heading (table, first);
  rush_block_add_heading (table, second);
  return table;
}

RushCard *
rush_hoard_card (const RushHoard *self, const RushRules *rules)
{
  g_autofree char *title = g_strdup_printf (_ ("A hoard worth %'.10g gp, for %'d XP"),
                                            rush_hoard_worth (self, rules), self->xp);
  RushCard *card = rush_card_new (title, NULL, NULL);
  RushBlock *coins = rush_card_add (card, RUSH_BLOCK_FIGURES, NULL, NULL);
  RushBlock *items = NULL;
  RushBlock *gems = NULL;

  add_figure (coins, _ ("Gold"), self->gp);
  add_figure (coins, _ ("Silver"), self->sp);
  add_figure (coins, _ ("Copper"), self->cp);
  RUSH_EACH (const RushFind, find, self->finds)
    {
      g_autofree char *value = g_strdup_printf ("%'d", find->value);

      if (find->is_gem && gems == NULL)
        gems = add_table (card, &(RushHeading){ _ ("Gem") },
                          &(RushHeading){ _ ("Worth in gp"), .align = RUSH_ALIGN_FIGURES });
      if (!find->is_gem && items == NULL)
        items = add_table (card, &(RushHeading){ _ ("Magic item") },
                           &(RushHeading){ _ ("What it is") });
      rush_block_add_cell (find->is_gem ? gems : items, rush_translate (find->name));
      rush_block_add_cell (find->is_gem ? gems : items,
                           find->is_gem ? value : rush_translate (find->detail));
    }
  return card;
}

GPtrArray *
rush_campaign_offer_stowing (const RushCampaign *campaign)
{
  GPtrArray *offers = rush_record_list_new ();

  rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("The Encounter in Play"), NULL, "stow");
  RUSH_EACH (const RushPlan, plan, campaign->plans)
    rush_offers_add (offers, RUSH_TONE_PLAIN, plan->name, NULL, "stow #%d", plan->id);
  return offers;
}

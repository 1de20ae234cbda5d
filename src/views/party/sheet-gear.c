/* What a character carries. */
#include <glib/gi18n.h>
#include <math.h>

#include "rules/creature/breakdown.h"
#include "rules/creature/gear.h"
#include "views/party/sheet-parts.h"

static void
offer_item (GPtrArray *offers, const RushCampaign *campaign, const RushCreature *creature,
            const RushItem *item, const char *which)
{
  const RushRules *rules = &campaign->rules;

  if (item->in_use)
    rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Put Away"), NULL, "unequip %s", which);
  if (!item->in_use || item->both_hands)
    rush_offers_add (offers, RUSH_TONE_PLAIN, item->both_hands ? _ ("One Hand") : _ ("Equip"), NULL,
                     "equip %s", which);
  if (!item->both_hands && rush_item_trait (rules, item, "either-hand") != NULL)
    rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Both Hands"), NULL, "equip %s hands=2", which);
  if (item->count > 0)
    rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Use One"), NULL, "use %s", which);
  if (campaign->party->len > 1)
    {
      RushOffer *hand = rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Hand To"), NULL, NULL);

      RUSH_EACH (const RushCreature, other, campaign->party)
        if (other != creature)
          rush_offers_add (hand->choices, RUSH_TONE_PLAIN, other->name, NULL, "hand %s to #%d",
                           which, other->id);
    }
  rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Edit…"),
                   _ ("Takes name=, bonus=, damage=, armor=, weight= and silver="), "item %s ",
                   which);
  rush_offers_add (offers, RUSH_TONE_DANGER, _ ("Drop"), NULL, "drop %s", which);
}

static void
add_item (RushSheetPart *part, const RushCampaign *campaign, const RushCreature *creature,
          const RushItem *item, guint number)
{
  const RushRules *rules = &campaign->rules;
  g_autofree char *which = g_strdup_printf ("#%d #%u", creature->id, number);
  g_autofree char *title = rush_item_title (rules, item);
  g_autoptr (GString) breakdown = g_string_new (NULL);
  double weight = rush_item_weight (rules, item);
  RushGoods goods = rush_goods_find (rules, item->id);
  RushSheetLine *line;

  if (item->in_use)
    rush_breakdown_note (breakdown, "%s", item->both_hands ? _ ("In both hands") : _ ("In use"));
  if (goods.row != NULL)
    RUSH_EACH (const RushTrait, trait, goods.row->traits)
      if (trait->text != NULL)
        rush_breakdown_note (breakdown, "%s",
                             rush_entry_translate (&goods.table->entry, trait->text));
  if (weight > 0)
    rush_breakdown_note (breakdown, _ ("%.10g lb."), round (weight * 10) / 10);
  line = rush_sheet_part_add (part, title, breakdown->str, "%d", item->count);
  line->edit = g_strdup_printf ("item %s count=", which);
  line->typed = g_strdup (line->value);
  offer_item (line->offers, campaign, creature, item, which);
}

static void
add_gold (RushSheetPart *part, const RushCampaign *campaign, const RushCreature *creature)
{
  g_autofree char *purse = g_strdup_printf (_ ("The purse holds %.10g"), campaign->purse);
  char typed[G_ASCII_DTOSTR_BUF_SIZE];
  RushSheetLine *line = rush_sheet_part_add (part, _ ("Gold"), campaign->purse != 0 ? purse : NULL,
                                             _ ("%.10g gp"), creature->gold);

  rush_sheet_line_edits (line, creature, "gold",
                         g_ascii_formatd (typed, sizeof typed, "%.10g", creature->gold));
  if (creature->gold > 0)
    rush_offers_add (line->offers, RUSH_TONE_PLAIN, _ ("Put in the Purse"), NULL, "pool #%d",
                     creature->id);
  if (campaign->purse > 0)
    rush_offers_add (line->offers, RUSH_TONE_PLAIN, _ ("Take from the Purse…"), NULL, "draw #%d ",
                     creature->id);
}

void
rush_sheet_add_gear (RushSheet *sheet, const RushCampaign *campaign, const RushCreature *creature)
{
  const RushRules *rules = &campaign->rules;
  RushSheetPart *part = rush_sheet_add_part (sheet, _ ("Gear"));
  g_autoptr (GString) breakdown = g_string_new (NULL);
  double load = rush_creature_explain_load (rules, creature, breakdown);
  const char *why = rush_rules_table (rules, "movement") != NULL ? _ ("By the load") : NULL;
  RushSheetLine *move;

  add_gold (part, campaign, creature);
  rush_sheet_part_add (part, _ ("Load"), breakdown->str, _ ("%.10g lb."), ceil (load));
  move =
      rush_sheet_part_add (part, _ ("Move"), creature->move != RUSH_UNSET ? _ ("Set by hand") : why,
                           "%d", rush_creature_move (rules, creature));
  rush_sheet_line_edits (move, creature, "move", NULL);
  rush_sheet_line_offer_auto (move, creature->move != RUSH_UNSET);
  RUSH_EACH (const RushItem, item, creature->items)
    add_item (part, campaign, creature, item, item_index + 1);
}

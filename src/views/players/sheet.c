#include "views/players/sheet.h"

#include <glib/gi18n.h>

#include "views/party/sheet.h"
#include "views/players/known.h"

static RushCard *
head_card (const RushCampaign *campaign, const RushCreature *member, const RushSheet *sheet)
{
  RushCard *card = rush_card_new (sheet->name, sheet->summary, NULL);
  g_autofree char *hp = rush_players_tell_hp (campaign, member, NULL);
  g_autofree char *sanity = rush_players_tell_sanity (campaign, member, NULL);
  RushBlock *facts =
      hp != NULL || sanity != NULL ? rush_card_add (card, RUSH_BLOCK_FACTS, NULL, NULL) : NULL;

  if (hp != NULL)
    rush_block_add_fact (facts, _ ("Hit points"), hp);
  if (sanity != NULL)
    rush_block_add_fact (facts, _ ("Sanity"), sanity);
  RUSH_EACH (const RushOffer, warning, sheet->warnings)
    rush_card_add (card, RUSH_BLOCK_RULING, NULL, warning->label);
  return card;
}

static RushCard *
part_card (const RushSheetPart *part)
{
  RushCard *card = rush_card_new (part->title, NULL, NULL);
  RushBlock *facts = NULL;

  RUSH_EACH (const RushSheetLine, line, part->lines)
    {
      g_autofree char *value = NULL;

      if (line->secret)
        continue;
      if (line->value == NULL)
        {
          rush_card_add (card, RUSH_BLOCK_PARAGRAPH, line->breakdown != NULL ? line->label : NULL,
                         line->breakdown != NULL ? line->breakdown : line->label);
          facts = NULL;
          continue;
        }
      if (facts == NULL)
        facts = rush_card_add (card, RUSH_BLOCK_FACTS, NULL, NULL);
      value = line->breakdown != NULL ? g_strdup_printf ("%s  (%s)", line->value, line->breakdown)
                                      : g_strdup (line->value);
      rush_block_add_fact (facts, line->label, value);
    }
  return card;
}

/* The sheet is worked out from a copy of the member that holds no secrets, so no figure can betray
 * one, as a saving throw would a curse. The lines marked as secret would only show defaults. */
GPtrArray *
rush_players_sheet (const RushCampaign *campaign, const RushCreature *member)
{
  g_autoptr (RushCampaign) known = rush_players_campaign (campaign);
  g_autoptr (RushSheet) sheet =
      rush_sheet_new (known, rush_campaign_find_creature (known, member->id));
  GPtrArray *cards = g_ptr_array_new_with_free_func ((GDestroyNotify) rush_card_unref);

  g_ptr_array_add (cards, head_card (campaign, member, sheet));
  RUSH_EACH (const RushSheetPart, part, sheet->parts)
    {
      g_autoptr (RushCard) card = part_card (part);

      if (card->blocks->len > 0)
        g_ptr_array_add (cards, g_steal_pointer (&card));
    }
  return cards;
}

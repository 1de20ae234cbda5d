/* This turns a slide into cards. It reads nothing of the campaign but its rulebook. */
#include "views/players/scene.h"

#include <glib/gi18n.h>

#include "base/picture-store.h"
#include "rules/tabs.h"
#include "views/cards/cards.h"

#define LONGEST_BANNER 100

static void
add_entry (RushScene *scene, const RushSlide *slide, RushRulebook *book)
{
  const RushRules rules = { book, slide->rules };
  const RushEntry *entry = rush_address_find (&rules, slide->card);
  RushCard *card;

  if (entry == NULL)
    return;
  card = rush_entry_card (&rules, entry);
  card->lit_row = slide->row;
  card->lit_column = slide->column;
  if (slide->fall != NULL)
    card->die = g_string_chunk_insert (card->strings, slide->fall);
  if (slide->result != NULL)
    {
      rush_card_add (card, RUSH_BLOCK_SUBHEADING, NULL, slide->result);
      g_ptr_array_insert (card->blocks, 0,
                          g_ptr_array_steal_index (card->blocks, card->blocks->len - 1));
    }
  rush_scene_add (scene, card);
}

static void
add_one_block (RushScene *scene, const char *title, const char *subtitle, RushBlockKind kind,
               const char *text)
{
  RushCard *card = rush_card_new (title, subtitle, NULL);

  rush_card_add (card, kind, NULL, text);
  rush_scene_add (scene, card);
}

static gboolean
has_groups (const GPtrArray *cells)
{
  RUSH_EACH (const RushShownCell, cell, cells)
    if (cell->group != NULL)
      return TRUE;
  return FALSE;
}

/* A row of a matrix needs its table's shape. Any other reads better as a list, or as a banner. */
static void
add_row (RushScene *scene, const RushSlide *slide)
{
  RushCard *card = rush_card_new (slide->title, NULL, NULL);
  RushBlock *table =
      has_groups (slide->cells) ? rush_card_add (card, RUSH_BLOCK_TABLE, NULL, NULL) : NULL;
  RushBlock *facts = NULL;

  RUSH_EACH (const RushShownCell, cell, slide->cells)
    if (table != NULL)
      {
        rush_block_add_heading (table, &(RushHeading){ cell->heading, .group = cell->group,
                                                       .align = RUSH_ALIGN_CENTER });
        rush_block_add_cell (table, cell->text);
      }
    else if (cell->heading != NULL)
      {
        facts = facts != NULL ? facts : rush_card_add (card, RUSH_BLOCK_FACTS, NULL, NULL);
        rush_block_add_fact (facts, cell->heading, cell->text);
      }
    else
      rush_card_add (card,
                     slide->cells->len == 1 && cell->text != NULL
                             && g_utf8_strlen (cell->text, -1) <= LONGEST_BANNER
                         ? RUSH_BLOCK_BANNER
                         : RUSH_BLOCK_PARAGRAPH,
                     NULL, cell->text);
  rush_scene_add (scene, card);
}

static void
add_subject (RushScene *scene, const RushSlide *slide, RushRulebook *book)
{
  g_autofree char *path = slide->picture != NULL ? rush_picture_path (slide->picture) : NULL;

  if (slide->card != NULL)
    add_entry (scene, slide, book);
  else if (slide->cells->len > 0)
    add_row (scene, slide);
  else if (slide->dice != NULL)
    add_one_block (scene, slide->dice, slide->fall, RUSH_BLOCK_BANNER, slide->result);
  else if (slide->text != NULL)
    add_one_block (scene, NULL, NULL, RUSH_BLOCK_BANNER, slide->text);
  else if (path != NULL)
    add_one_block (scene, NULL, NULL, RUSH_BLOCK_PICTURE, path);
}

static RushGauge
gauge (const char *label, const char *text, int percent, RushGaugeKind kind)
{
  return (RushGauge){ text != NULL ? label : NULL, text,
                      percent >= 0 ? percent / 100.0 : RUSH_NO_BAR, kind };
}

static void
add_roster (RushScene *scene, const char *title, const char *subtitle, const GPtrArray *creatures,
            const char *health_label)
{
  RushCard *card = rush_card_new (title, subtitle, NULL);
  RushBlock *roster = rush_card_add (card, RUSH_BLOCK_ROSTER, NULL, NULL);

  RUSH_EACH (const RushPublicCreature, shown, creatures)
    {
      RushRosterRow member = { shown->name, shown->state, .acting = shown->acting,
                               .down = shown->down };

      member.gauges[0] =
          gauge (health_label, shown->health, shown->health_percent, RUSH_GAUGE_HEALTH);
      member.gauges[1] = gauge (_ ("SAN"), shown->mind, shown->mind_percent, RUSH_GAUGE_MIND);
      rush_block_add_roster_row (roster, &member);
    }
  rush_scene_add (scene, card);
}

/* Two things share the screen at most, and a line of text or a picture has it to itself. */
static void
add_rosters (RushScene *scene, const RushSlide *slide)
{
  g_autofree char *round = g_strdup_printf (_ ("Round %d"), slide->round);
  gboolean has_subject = scene->cards->len > 0;
  gboolean party = slide->party;
  /* Between fights the encounter would be a bare heading, so it leaves the room to the rest. */
  gboolean encounter =
      slide->encounter && (slide->round > 0 || slide->monsters->len > 0 || !(has_subject || party));

  if (slide->text != NULL || slide->picture != NULL)
    return;
  if (has_subject && party && encounter)
    *(slide->party_first ? &encounter : &party) = FALSE;

  if (party)
    add_roster (scene, _ ("The Party"), NULL, slide->members, _ ("HP"));
  if (encounter)
    add_roster (scene, slide->round > 0 ? round : _ ("Encounter"), slide->turn, slide->monsters,
                NULL);
}

RushScene *
rush_campaign_scene (const RushCampaign *campaign)
{
  const RushProjection *projection = campaign->projection;
  RushScene *scene = rush_scene_new ();
  g_autoptr (RushSlide) slide = NULL;

  if (rush_projection_is_blank (projection))
    return scene;
  slide = projection->frozen != NULL ? rush_record_ref (projection->frozen)
                                     : rush_campaign_slide (campaign);
  scene->page = slide->page;
  add_subject (scene, slide, campaign->rules.book);
  add_rosters (scene, slide);
  return scene;
}

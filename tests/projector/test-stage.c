#include "projector/stage.h"
#include "proof.h"
#include "referee.h"
#include "views/cards/cards.h"
#include "views/players/scene.h"

#define LEAST_AT_1080P 28

static const RushScreenSetup setups[] = { { 1024, 768 }, { 1920, 1080 }, { 3840, 2160 } };

/* What has been read off the pages. */
typedef struct
{
  int letters[256];
  double smallest;
  double largest;
} Reading;

static void
skip_box (gpointer reading, RushRect rect, double radius, RushColor color)
{
}

static void
xp_preview (Reading *reading, const char *text, int step)
{
  for (; *text != '\0'; text++)
    if (!g_ascii_isspace (*text))
      reading->letters[(guchar) *text] += step;
}

static void
read_text (gpointer data, PangoLayout *text, double x, double y, RushColor color)
{
  Reading *reading = data;
  double size = pango_units_to_double (
      pango_font_description_get_size (pango_layout_get_font_description (text)));

  if (g_str_equal (pango_layout_get_text (text), "SAN"))
    g_assert_cmpint (pango_layout_get_line_count (text), ==, 1);
  reading->smallest = MIN (reading->smallest, size);
  reading->largest = MAX (reading->largest, size);
  xp_preview (reading, pango_layout_get_text (text), 1);
}

static gboolean
overlap (RushRect a, RushRect b)
{
  return MIN (a.x + a.width, b.x + b.width) > MAX (a.x, b.x)
         && MIN (a.y + a.height, b.y + b.height) > MAX (a.y, b.y);
}

static void
read_page (const RushStage *stage, const RushScreenSetup *setup, Reading *reading)
{
  const GArray *items = rush_stage_items (stage);

  for (guint i = 0; i < items->len; i++)
    {
      const RushStageItem *item = &g_array_index (items, RushStageItem, i);

      g_assert_cmpfloat (MIN (item->rect.x, item->rect.y), >=, 0);
      g_assert_cmpfloat (item->rect.x + item->rect.width, <=, setup->width);
      g_assert_cmpfloat (item->rect.y + item->rect.height, <=, setup->height);
      if (item->layout == NULL)
        continue;
      g_array_unref (proof_read (item->layout));
      rush_layout_paint (item->layout, &(RushPainter){ skip_box, read_text, .canvas = reading }, 0,
                         G_MAXINT);
      for (guint j = 0; j < i; j++)
        if (g_array_index (items, RushStageItem, j).layout != NULL)
          g_assert_false (overlap (item->rect, g_array_index (items, RushStageItem, j).rect));
    }
}

static void
strike_out (Reading *reading, const RushCard *card)
{
  xp_preview (reading, card->title, -1);
  RUSH_EACH (const RushBlock, block, card->blocks)
    {
      xp_preview (reading, block->text.text, -1);
      for (guint i = 0; i < block->cells->len; i++)
        xp_preview (reading, g_array_index (block->cells, RushPhrase, i).text, -1);
      for (guint i = 0; i < block->facts->len; i++)
        xp_preview (reading, g_array_index (block->facts, RushFact, i).value.text, -1);
      for (guint i = 0; i < block->members->len; i++)
        xp_preview (reading, g_array_index (block->members, RushRosterRow, i).name, -1);
    }
}

/* Asserts that every letter is on some page, within the screen, and large enough. */
static Reading
read_scene (RushStage *stage, const RushScreenSetup *setup, RushScene *scene)
{
  Reading reading = { .smallest = G_MAXDOUBLE };

  scene->page = 0;
  do
    {
      rush_stage_set_scene (stage, scene);
      read_page (stage, setup, &reading);
    }
  while (++scene->page < (int) rush_stage_n_pages (stage));

  RUSH_EACH (const RushCard, card, scene->cards)
    strike_out (&reading, card);
  for (guint i = 0; i < G_N_ELEMENTS (reading.letters); i++)
    g_assert_cmpint (reading.letters[i], >=, 0);
  g_assert_cmpfloat (reading.smallest, >=, LEAST_AT_1080P * setup->height / 1080.0);
  return reading;
}

static void
test_shipped (gconstpointer game)
{
  g_autoptr (Referee) referee = referee_new (
      game, "house", "add \"Bill the Blacksmith\" fighter; show party; show sanity numbers");
  g_autoptr (RushScene) party = rush_campaign_scene (referee_campaign (referee));
  const RushRules *rules = referee_rules (referee);

  for (guint i = 0; i < G_N_ELEMENTS (setups); i++)
    {
      g_autoptr (RushStage) stage = rush_stage_new (&setups[i]);

      for (RushKind kind = 0; kind <= RUSH_KIND_RACE; kind++)
        RUSH_EACH (const RushEntry, entry, rush_rulebook_list (rules->book, kind))
          {
            g_autoptr (RushScene) scene = rush_scene_new ();

            rush_scene_add (scene, rush_entry_card (rules, entry));
            read_scene (stage, &setups[i], scene);
            if (i > 0 || kind != RUSH_KIND_TABLE)
              continue;
            /* The tightest room of all. */
            rush_scene_add (scene, rush_card_ref (party->cards->pdata[0]));
            read_scene (stage, &setups[i], scene);
          }
    }
}

static void
test_crowds_and_long_lines (void)
{
  g_autofree char *word = g_strnfill (80, 'W');
  g_autofree char *line = g_strnfill (RUSH_MAX_SHOWN_TEXT, 'm');
  g_autofree char *alias =
      g_strconcat ("alias orc1 ", word, "; rule sequence alternate; next", NULL);
  g_autofree char *text = g_strconcat ("show text ", line, NULL);
  const char *scripts[] = { "show party", "show encounter",     alias, "show roll 1000d20",
                            text,         "show roll 1d1000000" };
  g_autoptr (Referee) referee = referee_house (
      "add Borg fighter; add Rael cleric; spawn 60 orc; reveal orcs; show sanity numbers");

  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_autoptr (RushScene) scene = NULL;

      referee_says (referee, scripts[i]);
      scene = rush_campaign_scene (referee_campaign (referee));
      for (guint j = 0; j < G_N_ELEMENTS (setups); j++)
        for (int zoom = RUSH_LEAST_ZOOM; zoom <= RUSH_MOST_ZOOM; zoom += RUSH_MOST_ZOOM)
          {
            RushScreenSetup setup = { setups[j].width, setups[j].height, zoom };
            g_autoptr (RushStage) stage = rush_stage_new (&setup);

            read_scene (stage, &setup, scene);
          }
    }
}

static RushScene *
numbers_scene (guint n_rows, int lit_row)
{
  RushScene *scene = rush_scene_new ();
  RushCard *card = rush_card_new (NULL, NULL, NULL);
  RushBlock *table = rush_card_add (card, RUSH_BLOCK_TABLE, NULL, NULL);

  rush_block_add_heading (table, &(RushHeading){ "" });
  for (guint i = 0; i < n_rows; i++)
    rush_block_add_cell (table, "12345");
  card->lit_row = lit_row;
  rush_scene_add (scene, card);
  return scene;
}

static double
size_of_rows (guint n_rows, int zoom)
{
  RushScreenSetup setup = { 1920, 1080, zoom };
  g_autoptr (RushStage) stage = rush_stage_new (&setup);
  g_autoptr (RushScene) scene = numbers_scene (n_rows, -1);

  return read_scene (stage, &setup, scene).largest;
}

static void
test_sizes (void)
{
  g_assert_cmpfloat (size_of_rows (4, 0), >, size_of_rows (2000, 0));
  g_assert_cmpfloat (size_of_rows (4, 1), >, size_of_rows (4, 0));
  g_assert_cmpfloat (size_of_rows (4, -1), <, size_of_rows (4, 0));
  g_assert_cmpfloat (size_of_rows (2000, -1), ==, size_of_rows (2000, 0));
}

static void
test_pages (void)
{
  g_autoptr (RushStage) stage = rush_stage_new (&setups[1]);
  g_autoptr (RushScene) columns = numbers_scene (100, -1);
  g_autoptr (RushScene) pages = numbers_scene (1000, 999);

  rush_stage_set_scene (stage, columns);
  g_assert_cmpuint (rush_stage_n_pages (stage), ==, 1);

  rush_stage_set_scene (stage, pages);
  g_assert_cmpuint (rush_stage_n_pages (stage), >, 2);
  g_assert_cmpuint (rush_stage_page (stage), ==, rush_stage_n_pages (stage) - 1);
  pages->page = 1;
  rush_stage_set_scene (stage, pages);
  g_assert_cmpuint (rush_stage_page (stage), ==, 0);
  pages->page = -(int) rush_stage_n_pages (stage) - 1;
  rush_stage_set_scene (stage, pages);
  g_assert_cmpuint (rush_stage_page (stage), ==, rush_stage_n_pages (stage) - 2);
}

static void
test_twelve_sleepers_share_a_page (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Ann fighter hp=9; spawn 12 kobold hp=3; reveal monsters; next; hurt "
                     "kobold1 2; condition kobolds asleep; show party; show encounter");
  g_autoptr (RushScene) scene = rush_campaign_scene (referee_campaign (referee));
  g_autoptr (RushStage) stage = rush_stage_new (&setups[1]);

  read_scene (stage, &setups[1], scene);
  g_assert_cmpuint (rush_stage_n_pages (stage), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/stage/sizes", test_sizes);
  g_test_add_func ("/stage/pages", test_pages);
  g_test_add_func ("/stage/crowds-and-long-lines", test_crowds_and_long_lines);
  g_test_add_func ("/stage/twelve-sleepers-share-a-page", test_twelve_sleepers_share_a_page);
  g_test_add_data_func ("/stage/white-box", "white-box", test_shipped);
  g_test_add_data_func ("/stage/complete", "complete", test_shipped);
  return g_test_run ();
}

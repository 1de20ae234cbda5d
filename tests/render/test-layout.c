#include "proof.h"
#include "storage/library.h"
#include "views/cards/cards.h"

static RushTypesetter *setter;

/* Cells read "r3c2", and headings "H2". */
static RushCard *
grid_card (guint n_rows, guint n_columns)
{
  RushCard *card = rush_card_new ("Grid", NULL, NULL);
  RushBlock *table = rush_card_add (card, RUSH_BLOCK_TABLE, NULL, NULL);

  for (guint column = 0; column < n_columns; column++)
    {
      g_autofree char *title = g_strdup_printf ("H%u", column);

      rush_block_add_heading (table, &(RushHeading){ title, .align = RUSH_ALIGN_NUMBERS });
    }
  for (guint i = 0; i < n_rows * n_columns; i++)
    {
      g_autofree char *text = g_strdup_printf ("r%uc%u", i / n_columns, i % n_columns);

      rush_block_add_cell (table, text);
    }
  return card;
}

static GArray *
read_card (const RushCard *card, RushFrame frame)
{
  g_autoptr (RushLayout) layout = rush_layout_new (card, setter, &frame);

  return proof_read (layout);
}

static void
test_split_repeats_key (void)
{
  g_autoptr (RushCard) card = grid_card (3, 11);
  double minimum = rush_card_measure (card, setter, NULL).minimum;
  g_autoptr (GArray) whole = read_card (card, (RushFrame){ minimum });
  g_autoptr (GArray) split = read_card (card, (RushFrame){ minimum - 1 });

  g_assert_cmpuint (proof_count (whole, "r1c0"), ==, 1);
  g_assert_cmpuint (proof_count (split, "r1c0"), ==, 2);
  g_assert_cmpuint (proof_count (split, "H0"), ==, 2);
  g_assert_cmpuint (proof_count (split, "r1c10"), ==, 1);
  /* Five columns and five, not nine and one. */
  g_assert_cmpfloat (proof_find (split, "H5").y, ==, proof_find (split, "H1").y);
  g_assert_cmpfloat (proof_find (split, "H6").y, >, proof_find (split, "r2c1").y);
}

static void
test_flow (void)
{
  g_autoptr (RushCard) long_card = grid_card (14, 2);
  g_autoptr (RushCard) short_card = grid_card (13, 2);
  g_autoptr (GArray) flowed = read_card (long_card, (RushFrame){ 600 });
  g_autoptr (GArray) plain = read_card (short_card, (RushFrame){ 600 });

  g_assert_cmpuint (proof_count (plain, "H1"), ==, 1);
  g_assert_cmpuint (proof_count (flowed, "H1"), ==, 2);
  g_assert_cmpfloat (proof_find (flowed, "r7c0").y, ==, proof_find (flowed, "r0c0").y);
  g_assert_cmpfloat (proof_find (flowed, "r7c0").x, >, proof_find (flowed, "r0c1").x);
}

static void
test_pages_repeat_headings (void)
{
  g_autoptr (RushCard) card = grid_card (60, 4);
  g_autoptr (GPtrArray) pages =
      rush_layout_pages (card, setter, &(RushFrame){ 240, 300, .first_height = 150 });
  guint next_row = 0;

  g_assert_cmpuint (pages->len, >, 3);
  g_assert_cmpfloat (rush_layout_height (pages->pdata[0]), <=, 150);
  g_assert_cmpfloat (rush_layout_height (pages->pdata[1]), >, 270);
  for (guint i = 0; i < pages->len; i++)
    {
      g_autoptr (GArray) texts = proof_read (pages->pdata[i]);

      g_assert_cmpuint (proof_count (texts, "Grid"), ==, 1);
      g_assert_cmpuint (proof_count (texts, "H3"), ==, 1);
      g_assert_cmpuint (proof_count (texts, "continued"), ==, i > 0);
      for (guint j = 1; j < rush_layout_n_regions (pages->pdata[i]); j++)
        g_assert_cmpint (rush_layout_region (pages->pdata[i], j)->row, ==, next_row++);
    }
  g_assert_cmpuint (next_row, ==, 60);
}

static void
test_hits (void)
{
  g_autoptr (RushCard) card = grid_card (3, 2);
  RushBlock *table = card->blocks->pdata[0];
  g_autoptr (RushLayout) layout = NULL;
  RushPhrase *cell;
  RushRect rect;
  int region;

  rush_block_add_cell (table, "4");
  cell = rush_block_add_cell (table, "2d6 orcs");
  rush_block_add_span (table, cell, RUSH_SPAN_DICE, 0, 3, "2d6");
  rush_block_add_span (table, cell, RUSH_SPAN_LINK, 4, 8, "monster/orc");
  layout = rush_layout_new (card, setter, &(RushFrame){ 300 });
  region = rush_layout_find_row (layout, 3);
  for (guint i = 0; i < 2; i++)
    {
      const RushSpan *span = rush_layout_region_span (layout, region, i, &rect);

      g_assert_cmpstr (span->target, ==, i == 0 ? "2d6" : "monster/orc");
      g_assert_true (rush_layout_span_at (layout, rect.x + 2, rect.y + rect.height / 2) == span);
      g_assert_cmpint (rush_layout_region_at (layout, rect.x, rect.y), ==, region);
    }
  g_assert_null (rush_layout_span_at (layout, rect.x + rect.width + 3, rect.y + rect.height / 2));
  g_assert_null (rush_layout_region_span (layout, region, 2, NULL));
  g_assert_cmpint (rush_layout_region_at (layout, 10, rush_layout_height (layout) + 1), ==, -1);
}

static void
test_badges (void)
{
  g_autoptr (RushCard) card = grid_card (3, 3);
  const RushBadge marks[] = { { 1, -1, "Ra Bo" }, { -1, 2, "Os" } };
  g_autoptr (GArray) badges =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (RushBadge)), marks, 2);
  g_autoptr (GArray) texts = read_card (card, (RushFrame){ 300, .badges = badges });

  g_assert_cmpfloat (proof_find (texts, "Ra Bo").x, >, proof_find (texts, "r1c2").x);
  g_assert_cmpfloat_with_epsilon (proof_find (texts, "Ra Bo").y, proof_find (texts, "r1c2").y, 4);
  g_assert_cmpfloat (proof_find (texts, "Os").y, <, proof_find (texts, "H2").y);
  g_assert_cmpfloat_with_epsilon (proof_find (texts, "Os").x, proof_find (texts, "H2").x, 4);
}

static char *
random_text (int most_words)
{
  static const char *const words[] = { "a",
                                       "orc",
                                       "1,000",
                                       "<b>&amp;",
                                       "Übermäßig",
                                       "half-elf",
                                       "AVAVAVAVAVAVAVAVAVAVAVAVAVAVAVAV",
                                       "two\nlines" };
  GString *text = g_string_new (NULL);

  for (int n = g_test_rand_int_range (0, most_words + 1); n > 0; n--)
    g_string_append_printf (text, "%s%s", words[g_test_rand_int_range (0, G_N_ELEMENTS (words))],
                            n > 1 ? " " : "");
  return g_string_free (text, FALSE);
}

static RushCard *
random_card (int n_rows, int most_words)
{
  g_autofree char *prose = random_text (300);
  RushCard *card = rush_card_new ("Title", "Subtitle", "2d6");
  RushBlock *table = rush_card_add (card, RUSH_BLOCK_TABLE, NULL, NULL);
  RushBlock *facts = rush_card_add (card, RUSH_BLOCK_FACTS, NULL, NULL);
  RushBlock *figures = rush_card_add (card, RUSH_BLOCK_STATS, NULL, NULL);
  RushBlock *roster = rush_card_add (card, RUSH_BLOCK_ROSTER, NULL, NULL);
  int n_columns = g_test_rand_int_range (1, 6);

  for (int i = 0; i < n_columns; i++)
    {
      g_autofree char *text = random_text (2);

      rush_block_add_heading (table, &(RushHeading){ text, .align = g_test_rand_int_range (0, 3) });
      rush_block_add_fact (facts, text, i == 0 ? prose : text);
      rush_block_add_fact (figures, "Label", text);
      rush_block_add_roster_row (
          roster, &(RushRosterRow){
                      text, text, { { "HP", "12/20", 0.6 }, { "Mind", "Shaken", RUSH_NO_BAR } } });
    }
  for (int i = 0; i < n_rows * n_columns; i++)
    {
      g_autofree char *text = random_text (most_words);

      rush_block_add_cell (table, text);
    }
  rush_card_add (card, RUSH_BLOCK_RULING, NULL, prose);
  return card;
}

static void
test_random_cards (void)
{
  for (int i = 0; i < 24; i++)
    {
      /* Tables long enough to be measured roughly, rows taller than a page, and the usual. */
      g_autoptr (RushCard) card = i % 8 == 0   ? random_card (160, 5)
                                  : i % 8 == 1 ? random_card (3, 150)
                                               : random_card (g_test_rand_int_range (0, 30), 3);
      RushFrame frame = { g_test_rand_int_range (200, 900), g_test_rand_int_range (300, 700) };

      proof_check_card (card, setter, &frame);
    }
}

static void
test_shipped_cards (gconstpointer game)
{
  RushRules rules = { rush_library_load (game, NULL) };
  g_autoptr (RushTypesetter) large =
      rush_typesetter_new (NULL, &(RushTheme){ .size = 33, .family = "sans" });

  for (RushKind kind = 0; kind <= RUSH_KIND_RACE; kind++)
    RUSH_EACH (const RushEntry, entry, rush_rulebook_list (rules.book, kind))
      {
        g_autoptr (RushCard) card = rush_entry_card (&rules, entry);

        proof_check_card (card, setter, &(RushFrame){ 215 });
        proof_check_card (card, large, &(RushFrame){ 980, 720 });
      }
  rush_rulebook_unref (rules.book);
}

/* Words with accents and dice, with @gap after every twentieth, in at least @size bytes. */
static RushCard *
new_long_card (gsize size, const char *gap, guint *n_dice)
{
  RushCard *card = rush_card_new ("Chronicle", NULL, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  RushBlock *block;

  for (int i = 1; text->len < size; i++)
    g_string_append_printf (text, "%s%s", i % 7 == 0 ? "2d6" : &"Überraschung"[2 + i % 9],
                            i % 20 == 0 ? gap : " é ");
  block = rush_card_add (card, RUSH_BLOCK_PARAGRAPH, NULL, g_strchomp (text->str));
  *n_dice = 0;
  for (const char *at = text->str; (at = strstr (at, "2d6")) != NULL; at++, ++*n_dice)
    rush_block_add_span (block, &block->text, RUSH_SPAN_DICE, at - text->str, at - text->str + 3,
                         "2d6");
  return card;
}

/* A long text is shaped in stretches, and must break as it would if Pango had it whole. */
static void
check_long_text (gsize size, const char *gap)
{
  g_autoptr (RushTypesetter) own =
      rush_typesetter_new (NULL, &(RushTheme){ .size = RUSH_USUAL_SIZE, .family = "sans" });
  guint n_dice;
  g_autoptr (RushCard) card = new_long_card (size, gap, &n_dice);
  RushRun run = { ((RushBlock *) card->blocks->pdata[0])->text.text };
  g_autoptr (GArray) lines = rush_typesetter_break_lines (own, &run, 300);
  PangoLayout *whole = rush_typesetter_shape (own, &run, 300, PANGO_ALIGN_LEFT);
  g_autoptr (RushLayout) layout = NULL;
  g_autoptr (GArray) texts = NULL;
  const RushSpan *span;
  RushRect rect;
  guint n_found = 0;
  int start = 0;

  g_assert_cmpint (lines->len, ==, pango_layout_get_line_count (whole));
  for (guint i = 0; i < lines->len; start += g_array_index (lines, int, i++))
    g_assert_cmpint (start, ==, pango_layout_get_line_readonly (whole, (int) i)->start_index);

  layout = rush_layout_new (card, own, &(RushFrame){ 300 });
  texts = proof_read (layout);
  for (guint i = 0; i < texts->len; i++)
    g_assert_cmpuint (strlen (g_array_index (texts, ProofText, i).text), <,
                      RUSH_SHAPED_AT_ONCE + 100);
  for (; (span = rush_layout_region_span (layout, 0, n_found, &rect)) != NULL; n_found++)
    g_assert_true (rush_layout_span_at (layout, rect.x + 4, rect.y + rect.height / 2) == span);
  g_assert_cmpuint (n_found, ==, n_dice);

  proof_check_card (card, own, &(RushFrame){ 300, 200 });
  proof_check_card (card, own, &(RushFrame){ 600, 2000 });
}

static void
test_long_text (void)
{
  check_long_text (RUSH_SHAPED_AT_ONCE - 20, " ");
  check_long_text (RUSH_SHAPED_AT_ONCE + 20, " ");
  check_long_text (20000, " ");
  check_long_text (20000, "\n");
  check_long_text (20000, "\r\n\r\n");
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  setter = rush_typesetter_new (
      NULL, &(RushTheme){ .size = RUSH_USUAL_SIZE, .family = "sans", .clickable = TRUE });
  g_test_add_func ("/layout/split-repeats-key", test_split_repeats_key);
  g_test_add_func ("/layout/flow", test_flow);
  g_test_add_func ("/layout/pages-repeat-headings", test_pages_repeat_headings);
  g_test_add_func ("/layout/hits", test_hits);
  g_test_add_func ("/layout/badges", test_badges);
  g_test_add_func ("/layout/long-text", test_long_text);
  g_test_add_func ("/layout/random-cards", test_random_cards);
  g_test_add_data_func ("/layout/shipped/white-box", "white-box", test_shipped_cards);
  g_test_add_data_func ("/layout/shipped/complete", "complete", test_shipped_cards);
  status = g_test_run ();
  rush_typesetter_unref (setter);
  return status;
}

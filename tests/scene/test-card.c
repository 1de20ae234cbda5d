#include "scene/card.h"

/* Every part of a card; @changed names one that is to differ. */
static RushCard *
full_card (int changed)
{
  RushCard *card = rush_card_new (changed == 0 ? "Other" : "Morale", changed == 1 ? "x" : NULL,
                                  changed == 2 ? "d6" : "2d6");
  RushBlock *block = rush_card_add (card, RUSH_BLOCK_TABLE, NULL, NULL);
  RushPhrase *cell;

  rush_block_add_heading (block, &(RushHeading){ "Roll" });
  rush_block_add_heading (block, &(RushHeading){ "9", { changed == 3 ? "[11]" : "[10]" } });
  rush_block_add_cell (block, "2");
  cell = rush_block_add_cell (block, changed == 4 ? "1d4 orfs" : "1d4 orcs");
  rush_block_add_span (block, cell, RUSH_SPAN_LINK, 4, 8, changed == 5 ? "monster/a" : "monster/b");
  rush_card_add (card, changed == 6 ? RUSH_BLOCK_RULING : RUSH_BLOCK_PARAGRAPH, NULL, "Text");
  block = rush_card_add (card, RUSH_BLOCK_FACTS, NULL, NULL);
  rush_block_add_fact (block, "Range", changed == 7 ? "Self" : "Touch");
  block = rush_card_add (card, RUSH_BLOCK_ROSTER, NULL, NULL);
  rush_block_add_roster_row (block, &(RushRosterRow){ "Rael",
                                                      NULL,
                                                      { { "HP", "3/4", changed == 8 ? 1 : 0.75 } },
                                                      .acting = changed == 9 });
  block = rush_card_add (card, RUSH_BLOCK_PLOT, "d2", NULL);
  rush_block_add_bar (block, "1", changed == 10 ? 0.25 : 0.5, RUSH_NO_BAR);
  card->lit_row = changed == 11 ? -1 : 0;
  return card;
}

static void
test_equal (void)
{
  for (int changed = -1; changed <= 11; changed++)
    {
      g_autoptr (RushScene) one = rush_scene_new ();
      g_autoptr (RushScene) other = rush_scene_new ();

      rush_scene_add (one, full_card (-1));
      g_assert_false (rush_scene_equal (one, other));
      rush_scene_add (other, full_card (changed));
      g_assert_cmpint (rush_scene_equal (one, other), ==, changed < 0);
    }
}

static void
test_text (void)
{
  g_autoptr (RushCard) card = full_card (-1);
  g_autofree char *text = rush_card_to_string (card);

  g_assert_cmpstr (text, ==,
                   "Morale (2d6)\n▸ Roll: 2, 9 [10]: 1d4 orcs\nText\nRange: Touch\n"
                   "Rael, HP: 3/4\nd2, 1: 50%\n");
}

static void
test_spans_stay_apart (void)
{
  g_autoptr (RushCard) card = rush_card_new (NULL, NULL, NULL);
  RushBlock *block = rush_card_add (card, RUSH_BLOCK_PARAGRAPH, NULL, "0123456789");

  rush_block_add_span (block, &block->text, RUSH_SPAN_LINK, 4, 6, "second");
  rush_block_add_span (block, &block->text, RUSH_SPAN_LINK, 5, 8, "overlaps");
  rush_block_add_span (block, &block->text, RUSH_SPAN_LINK, 7, 7, "empty");
  rush_block_add_span (block, &block->text, RUSH_SPAN_LINK, 0, 4, "first");
  g_assert_cmpstr (block->text.spans->target, ==, "first");
  g_assert_cmpstr (block->text.spans->next->target, ==, "second");
  g_assert_null (block->text.spans->next->next);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/card/equal", test_equal);
  g_test_add_func ("/card/text", test_text);
  g_test_add_func ("/card/spans-stay-apart", test_spans_stay_apart);
  return g_test_run ();
}

#include "rules/book/rulebook.h"

/* What a field shows after being given text; NULL if it must refuse it. */
typedef struct
{
  const RushRecordType *record_type;
  const char *field;
  const char *text;
  const char *shown;
} Spelling;

static const Spelling spellings[] = {
  { &rush_row_type, "on", "3", "3" },
  { &rush_row_type, "on", " 3 – 5 ", "3-5" },
  { &rush_row_type, "on", "11, 12", "11-12" },
  { &rush_row_type, "on", "91-00", "91-100" },
  { &rush_row_type, "on", "01-05", "1-5" },
  { &rush_row_type, "on", "-3--1", "-3 to -1" },
  { &rush_row_type, "on", "-3 to -1", "-3 to -1" },
  { &rush_row_type, "on", "2 Or Less", "2 or less" },
  { &rush_row_type, "on", "10 or more", "10+" },
  { &rush_row_type, "on", "5-3", NULL },
  { &rush_row_type, "on", "1,3", NULL },
  { &rush_row_type, "on", "3-", NULL },
  { &rush_row_type, "on", "99999999999999999999", NULL },
  { &rush_monster_type, "hd", "4 + 1", "4+1" },
  { &rush_monster_type, "hd", "1–1", "1-1" },
  { &rush_monster_type, "hd", "½", "1/2" },
  { &rush_monster_type, "hd", "1d4 HP", "1d4 hp" },
  { &rush_monster_type, "hd", "30 (125 hp)", "30 (125 hp)" },
  { &rush_monster_type, "hd", "1 2", NULL },
  { &rush_monster_type, "hd", "1/0", NULL },
  { &rush_monster_type, "hd", "0", NULL },
  { &rush_monster_type, "xp", "1,400", "1400" },
  { &rush_monster_type, "xp", "-1", NULL },
  { &rush_monster_type, "kinds", " undead\n giant", "undead giant" },
  { &rush_monster_type, "kinds", "undead\u00a0giant\u00a0", "undead giant" },
  { &rush_attack_type, "count", "100", "100" },
  { &rush_attack_type, "count", "101", NULL },
  { &rush_attack_type, "missile", "YES", "yes" },
  { &rush_attack_type, "missile", "maybe", NULL },
  { &rush_attack_type, "damage", "D6", "1d6" },
  { &rush_column_type, "type", "hit-dice", "hit-dice" },
  { &rush_paragraph_type, "text", "\n  Two\n  lines ", "Two lines" },
};

static void
test_spellings (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      const Spelling *spelling = &spellings[i];
      const RushField *field = rush_record_type_find_field (spelling->record_type, spelling->field);
      gpointer record = rush_record_new (spelling->record_type);
      g_autoptr (GError) error = NULL;
      gboolean parsed = rush_field_parse (field, record, spelling->text, &error);
      g_autofree char *shown = rush_field_to_string (field, record);

      g_assert_cmpstr (shown, ==, spelling->shown);
      g_assert_cmpint (parsed, ==, spelling->shown != NULL);
      g_assert_cmpint (parsed, ==, error == NULL);

      g_assert_true (rush_field_parse (field, record, "", NULL));
      g_assert_null (rush_field_to_string (field, record));
      rush_record_unref (record);
    }
}

static void
test_hit_dice (void)
{
  RushHitDice dice;

  g_assert_true (rush_hit_dice_parse ("1-1", &dice, NULL));
  g_assert_cmpint (rush_hit_dice_level (dice), ==, 0);
  g_assert_true (rush_hit_dice_parse ("1+1", &dice, NULL));
  g_assert_cmpint (rush_hit_dice_level (dice), ==, 1);
  g_assert_cmpint (rush_throw_max (rush_hit_dice_throw (dice, 8)), ==, 9);
  g_assert_true (rush_hit_dice_parse ("1/2", &dice, NULL));
  g_assert_cmpint (rush_throw_max (rush_hit_dice_throw (dice, 6)), ==, 3);
  g_assert_true (rush_hit_dice_parse ("30 (125 hp)", &dice, NULL));
  g_assert_cmpint (rush_hit_dice_level (dice), ==, 30);
  g_assert_cmpint (rush_throw_min (rush_hit_dice_throw (dice, 6)), ==, 125);
}

static RushMonster *
make_troll (void)
{
  static const char *const titles[] = { "Claw", "Bite", "Club" };
  RushMonster *troll = rush_record_new (&rush_monster_type);

  rush_set_text (&troll->entry.id, "troll");
  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      RushAttack *attack = rush_record_new (&rush_attack_type);

      rush_set_text (&attack->title, titles[i]);
      attack->damage = rush_dice_parse ("1d6", NULL);
      g_ptr_array_add (troll->attacks, attack);
    }
  return troll;
}

static void
test_copy (void)
{
  g_autoptr (RushMonster) troll = make_troll ();
  g_autoptr (RushMonster) copy = rush_record_copy (troll);
  RushAttack *bite = copy->attacks->pdata[1];

  g_assert_cmpint (copy->ac, ==, RUSH_UNSET);
  g_assert_cmpstr (rush_record_type_field_at (&rush_monster_type, 0)->name, ==, "id");
  g_assert_true (rush_record_equal (troll, copy));
  bite->count = 2;
  g_assert_false (rush_record_equal (troll, copy));
}

static void
test_share (void)
{
  g_autoptr (RushMonster) older = make_troll ();
  g_autoptr (RushMonster) newer = make_troll ();
  g_autoptr (RushMonster) expected = NULL;

  g_ptr_array_remove_index (newer->attacks, 0);
  ((RushAttack *) newer->attacks->pdata[0])->count = 2;
  expected = rush_record_copy (newer);
  rush_record_share (newer, older);

  g_assert_true (rush_record_equal (newer, expected));
  g_assert_true (newer->attacks->pdata[1] == older->attacks->pdata[2]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record/spellings", test_spellings);
  g_test_add_func ("/record/hit-dice", test_hit_dice);
  g_test_add_func ("/record/copy", test_copy);
  g_test_add_func ("/record/share", test_share);
  return g_test_run ();
}

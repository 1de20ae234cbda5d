#include "base/words.h"

static void
test_lists (void)
{
  g_auto (GStrv) words = NULL;
  g_auto (GStrv) others = rush_words_split ("  fire\n\tcold ");

  g_assert_null (rush_words_split (" \n"));
  g_assert_false (rush_words_overlap (words, others));
  rush_words_add (&words, "cold");
  rush_words_add (&words, "cold");
  g_assert_cmpuint (g_strv_length (words), ==, 1);
  g_assert_true (rush_words_overlap (words, others));
  g_assert_false (rush_words_has (words, NULL));

  rush_words_remove (&words, words[0]);
  g_assert_null (words);
}

static void
check_each (char *(*func) (const char *), const char *const (*cases)[2])
{
  for (; (*cases)[0] != NULL; cases++)
    {
      g_autofree char *result = func ((*cases)[0]);

      g_assert_cmpstr (result, ==, (*cases)[1]);
    }
}

static void
test_text (void)
{
  static const char *const folds[][2] = {
    { "  Magic-User’s  STAFF! ", "magic user s staff" },
    { "Größe Élan", "grosse elan" },
    { "ﬁre", "fire" },
    { "a\xff-b", "a b" },
    { "…", "" },
    { NULL },
  };
  static const char *const ids[][2] = { { "Rat, Giant", "rat-giant" }, { NULL } };
  static const char *const cleans[][2] = {
    { "page\fbreak\x01\tend\n", "page break\tend\n" },
    { "no\xef\xbf\xbe\xef\xbf\xbft", "not" },
    { "\033[1;38;5;196mRats\033(B\033[m [12]\033[K", "Rats [12]" },
    { "half\033[1; a code\033", "half[1; a code" },
    { "caf\xe9", "caf\xef\xbf\xbd" },
    { NULL },
  };

  check_each (rush_text_fold, folds);
  check_each (rush_text_to_id, ids);
  check_each (rush_text_clean, cleans);
}

static void
test_numbers (void)
{
  static const struct
  {
    const char *text;
    int number;
  } good[] = { { "7", 7 },
               { " +2 ", 2 },
               { "−3", -3 },
               { "–3", -3 },
               { "1,200,000", 1200000 },
               { "08", 8 },
               { "2147483647", G_MAXINT } };
  static const char *const bad[] = { "",      "-",   "1,5", "1,",         ",100", "1000,000",
                                     "0,100", "1.5", "2 3", "2147483648", "1d6" };
  int number = 0;

  for (guint i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_assert_true (rush_text_to_int (good[i].text, &number));
      g_assert_cmpint (number, ==, good[i].number);
    }
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (rush_text_to_int (bad[i], &number));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/words/lists", test_lists);
  g_test_add_func ("/words/text", test_text);
  g_test_add_func ("/words/numbers", test_numbers);
  return g_test_run ();
}

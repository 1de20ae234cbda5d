#include "base/dice/odds.h"
#include "bench.h"

static void
work_out (gpointer text)
{
  g_autoptr (RushDice) dice = rush_dice_parse (text, NULL);
  g_autoptr (RushOdds) odds = rush_odds_new (dice, NULL);

  g_assert_nonnull (odds);
}

int
main (void)
{
  bench_run ("Exact odds of 100d6", work_out, (gpointer) "100d6", 101, 2);
  bench_run ("Exact odds of 40d20kh10", work_out, (gpointer) "40d20kh10", 101, 2);
  return bench_finish ();
}

/* Passing time and offering spells, for a party of six and of sixty. */
#include "bench.h"
#include "referee.h"
#include "views/clock/clock-status.h"
#include "views/party/chips.h"

#define FRAME_MS 16

/* Ten years are 3,650 days of rest for everyone, and no referee waits for them at the table. */
#define DECADE_MS 100

typedef struct
{
  Referee *referee;
  const char *script;
} Trial;

static void
play (gpointer data)
{
  Trial *trial = data;

  referee_says (trial->referee, trial->script);
}

static void
list_chips (gpointer data)
{
  const RushCampaign *campaign = referee_campaign (data);

  RUSH_EACH (const RushCreature, member, campaign->party)
    g_ptr_array_unref (rush_creature_list_chips (campaign, member));
}

static void
list_clock_offers (gpointer data)
{
  g_ptr_array_unref (rush_clock_status_list_offers (referee_campaign (data)));
}

static Referee *
party_new (int size)
{
  static const char *const classes[] = { "fighter", "cleric",  "magic-user",
                                         "thief",   "fighter", "commoner" };
  Referee *referee = referee_new ("complete", "house", "light torch; timer Siege 3000 days");

  for (int i = 0; i < size; i++)
    {
      g_autofree char *script =
          g_strdup_printf ("add Hero%d %s level=9 hp=50; give Hero%d 20 trail-rations", i,
                           classes[i % G_N_ELEMENTS (classes)], i);

      referee_says (referee, script);
    }
  referee_says (referee, "hurt party 30");
  return referee;
}

static void
time_line (Referee *referee, const char *title, const char *place, const char *line, double budget)
{
  g_autofree char *name =
      g_strdup_printf ("%s, party of %u", title, referee_campaign (referee)->party->len);
  g_autofree char *script = g_strconcat (line, "; undo", NULL);

  referee_says (referee, place);
  bench_run (name, play, &(Trial){ referee, script }, 9, budget);
}

int
main (void)
{
  for (int size = 6; size <= 60; size *= 10)
    {
      g_autoptr (Referee) referee = party_new (size);
      double decade = size == 6 ? FRAME_MS : DECADE_MS;

      time_line (referee, "A turn in a dungeon", "place dungeon", "wait 1 turns", FRAME_MS);
      time_line (referee, "Thirty days in town", "place town", "wait 30 days", FRAME_MS);
      time_line (referee, "Ten years in town", "place town", "wait 3650 days", decade);
      time_line (referee, "Ten years in the wild", "place wilderness desert", "wait 3650 days",
                 decade);
      time_line (referee, "Ten years of one fight", "place dungeon; spawn 200 orc",
                 "wait 3650 days", decade);
      time_line (referee, "A fireball on 200", "place none", "cast Hero2 fireball orcs from=scroll",
                 FRAME_MS);
      bench_run ("Every card's chips in that fight", list_chips, referee, 9, FRAME_MS);
      bench_run ("The clock's offers", list_clock_offers, referee, 9, FRAME_MS);
    }
  return bench_finish ();
}

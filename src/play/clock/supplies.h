/* Torches, oil and rations. Running out is noted and never blocks, as a sheet may not list all. */
#pragma once

#include "play/play.h"

/* The rows of goods that give light. The list does not own them. */
GPtrArray *rush_supplies_list_lights (const RushRules *rules);

/* How many more times those present can light it. */
int rush_supplies_count_fuel (const RushCampaign *campaign, const RushRow *light);
int rush_supplies_count_rations (const RushCampaign *campaign);

/* The first of those present who carries it; or NULL. */
RushCreature *rush_supplies_find_bearer (const RushCampaign *campaign, const RushRow *light);

/* One of that sort which was put out with time left, of @bearer unless that is NULL; or NULL. */
RushTimer *rush_supplies_find_doused (const RushCampaign *campaign, const RushRow *light,
                                      const RushCreature *bearer);

/* Lights a doused one again, or else a new one. @bearer may be NULL. */
gboolean rush_play_light (RushPlay *play, const RushRow *light, RushCreature *bearer,
                          GError **error);
void rush_play_douse (RushPlay *play, RushTimer *timer);

/* What was eaten over some days, to be told once. */
typedef struct
{
  int eaten;
  int missed;

  /* Kept from day to day while the same people eat. Whoever owns this releases it. */
  GPtrArray *food;
  guint n_eaters;
  gboolean is_counted;
} RushMeals;

/* Everyone present eats a ration, their own or a companion's. A party whose sheets list no food at
 * all is taken not to count it. Going hungry suggests a stress check. */
void rush_supplies_eat (RushCampaign *campaign, RushMeals *meals);
void rush_play_report_meals (RushPlay *play, RushMeals meals);

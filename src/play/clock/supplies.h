/* Tracks torches, oil and rations. Running out only warns, since a sheet may not list them all. */
#pragma once

#include "play/play.h"

/* Returns a new array of the borrowed RushRow of goods that give light. */
GPtrArray *rush_supplies_list_lights (const RushRules *rules);

/* These count what the members who are present carry. */
int rush_supplies_count_fuel (const RushCampaign *campaign, const RushRow *light);
int rush_supplies_count_rations (const RushCampaign *campaign);

/* Returns the first member who is present and carries @light, or NULL. */
RushCreature *rush_supplies_find_bearer (const RushCampaign *campaign, const RushRow *light);

/* Returns a doused @light with time left, or NULL. It must be @bearer's, unless that is NULL. */
RushTimer *rush_supplies_find_doused (const RushCampaign *campaign, const RushRow *light,
                                      const RushCreature *bearer);

/* Relights a doused @light if there is one, or else lights a new one. @bearer may be NULL. */
gboolean rush_play_light (RushPlay *play, const RushRow *light, RushCreature *bearer,
                          GError **error);
void rush_play_douse (RushPlay *play, RushTimer *timer);

/* Adds up the rations of several days, so that the log reports them once. */
typedef struct
{
  int eaten;
  int missed;

  /* These cache the food while the same members eat. The struct's owner releases the array. */
  GPtrArray *food; /* RushItem, borrowed */
  guint n_eaters;
  gboolean is_counted;
} RushMeals;

/* Each member who is present eats a ration, their own or a companion's. If no sheet lists any food,
 * the party is taken not to count it. Going hungry suggests a stress check. */
void rush_supplies_eat (RushCampaign *campaign, RushMeals *meals);
void rush_play_report_meals (RushPlay *play, RushMeals meals);

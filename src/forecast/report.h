/* A forecast in words. */
#pragma once

#include "forecast/forecast.h"
#include "forecast/setup.h"
#include "scene/card.h"

/* Only what bears on this lineup. The second is NULL if nothing is left out. */
GStrv rush_forecast_setup_describe_tactics (const RushForecastSetup *setup);
GStrv rush_forecast_setup_describe_left_out (const RushForecastSetup *setup);

/* "37%". Whatever happened at all is never "0%", and whatever did not always is never "100%". */
char *rush_chance_to_string (double chance);

/* "Deadly" */
const char *rush_forecast_verdict (const RushForecast *self);

/* How many fights were played, the margin of error, and how many could not end. */
char *rush_forecast_describe_margin (const RushForecast *self);

char *rush_even_fight_describe (RushEvenFight even, const RushFoeGroup *foe_group);

/* Untitled cards of one plot each. */
RushCard *rush_forecast_plot_rounds (const RushForecast *self);
RushCard *rush_forecast_plot_hp_lost (const RushForecast *self);

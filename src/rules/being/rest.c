#include "rules/being/rest.h"

#include "rules/being/sanity.h"
#include "rules/being/slots.h"
#include "rules/being/traits.h"
#include "rules/calendar.h"

void
rush_being_rest (const RushRules *rules, RushBeing *being, gboolean whole_day, int now)
{
  if (being->dead)
    return;
  if (whole_day && (being->hp != being->hp_max || being->days_rested > 0))
    {
      int full_after = rush_rules_number (rules, "full-healing-days");
      int hp = being->hp + CLAMP (rush_rules_number (rules, "rest-healing"), 0, RUSH_MAX_HP);

      being->days_rested++;
      being->hp = full_after > 0 && being->days_rested >= full_after ? being->hp_max
                                                                     : MIN (hp, being->hp_max);
      if (being->hp == being->hp_max)
        being->days_rested = 0;
    }
  being->burnt_out = being->burnt_out && !whole_day;
  being->fresh_wounds = 0;
  rush_being_refile_spells (rules, being);
  if (!being->burnt_out && being->renewed_on != rush_time_day (now))
    {
      being->renewed_on = rush_time_day (now);
      rush_being_renew_spells (being);
    }
  if ((being->sanity != rush_sanity_max (being) || being->insanity != NULL)
      && rush_rules_on (rules, "sanity") && rush_being_trait (rules, being, "sleepless") == NULL)
    rush_sanity_restore (being, rush_rules_number (rules, "rest-sanity"));
}

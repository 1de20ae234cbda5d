#include "play/magic/raising.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "play/health.h"
#include "rules/calendar.h"
#include "rules/creature/spellcasting.h"

static const RushTrait *
raises (const RushRules *rules, const RushSpell *spell)
{
  return rush_spell_trait (rules, spell, "raises");
}

static int
minutes_dead (const RushCampaign *campaign, const RushCreature *creature)
{
  return creature->dead && creature->died_at > 0 ? MAX (campaign->time - creature->died_at, 0) : 0;
}

/* Returns the lowest caster level that reaches back to the death, or 0 if any level does. */
static int
level_needed (const RushCampaign *campaign, const RushCreature *creature, const RushSpell *spell)
{
  gint64 step = (gint64) rush_trait_amount (raises (&campaign->rules, spell), 0) * RUSH_DAY;
  int minutes = minutes_dead (campaign, creature);

  if (step <= 0 || minutes <= step)
    return 0;
  return rush_rules_number (&campaign->rules, "raise-level") + (int) ((minutes - 1) / step);
}

static char *
describe_delay (const RushCampaign *campaign, const RushCreature *creature, const RushSpell *spell)
{
  g_autofree char *duration =
      rush_duration_to_string (&campaign->rules, minutes_dead (campaign, creature));

  /* Translators: a name, a duration, a spell and a level. */
  return g_strdup_printf (_ ("%s has been dead for %s, so %s takes a caster of level %d"),
                          creature->name, duration, rush_entry_title (&spell->entry),
                          level_needed (campaign, creature, spell));
}

/* The limits that the campaign cannot judge are handed to the referee. */
static void
warn_of_unchecked_limits (RushPlay *play, const RushCreature *creature, const RushSpell *spell)
{
  const char *title = rush_entry_title (&spell->entry);

  if (creature->monster != NULL)
    rush_play_log (play, RUSH_LOG_WARNING,
                   _ ("%s is a monster, so you rule on whether %s can raise it"), creature->name,
                   title);
  else if (creature->died_at == 0 && raises (play->rules, spell)->amount != NULL)
    rush_play_log (play, RUSH_LOG_WARNING,
                   _ ("The day that %s died is not recorded, so you rule on whether %s is in time"),
                   creature->name, title);
}

static gboolean
raise_and_recover (RushPlay *play, RushCreature *creature, const RushSpell *spell, GError **error)
{
  const RushDice *recovery = raises (play->rules, spell)->lasts;

  warn_of_unchecked_limits (play, creature, spell);
  if (!rush_play_raise (play, creature, FALSE, error))
    return FALSE;
  if (!creature->dead && recovery != NULL)
    rush_play_add_condition (play, creature, "recovering", NULL, rush_play_roll (play, recovery));
  return TRUE;
}

gboolean
rush_play_raise_by_spell (RushPlay *play, RushCreature *creature, const RushSpell *spell,
                          int caster_level, GError **error)
{
  g_autofree char *delay = NULL;

  if (caster_level >= level_needed (play->campaign, creature, spell))
    return raise_and_recover (play, creature, spell, error);
  delay = describe_delay (play->campaign, creature, spell);
  /* Translators: a sentence that gives the reason. */
  return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s. “raise” overrules that"), delay);
}

gboolean
rush_play_raise_without_caster (RushPlay *play, RushCreature *creature, GError **error)
{
  const RushSpell *lowest = NULL;

  RUSH_EACH (const RushSpell, spell, rush_rulebook_list (play->rules->book, RUSH_KIND_SPELL))
    if (raises (play->rules, spell) != NULL && rush_rules_allow (play->rules, spell->entry.when)
        && (lowest == NULL || spell->level < lowest->level))
      lowest = spell;
  if (lowest == NULL)
    return rush_play_raise (play, creature, FALSE, error);

  if (level_needed (play->campaign, creature, lowest) > 0)
    {
      g_autofree char *delay = describe_delay (play->campaign, creature, lowest);

      rush_play_log (play, RUSH_LOG_WARNING, "%s", delay);
    }
  return raise_and_recover (play, creature, lowest, error);
}

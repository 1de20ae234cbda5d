#include "rules/creature/sanity.h"

#include "base/words.h"
#include "rules/calendar.h"

int
rush_sanity_max (const RushCreature *creature)
{
  return creature->scores[RUSH_WIS];
}

gboolean
rush_sanity_is_lost (const RushRules *rules, const RushCreature *creature)
{
  return creature->lost && creature->role != RUSH_ROLE_MONSTER && rush_rules_on (rules, "sanity");
}

static void
keep_within_max (RushCreature *creature)
{
  creature->sanity = CLAMP (creature->sanity, -RUSH_MAX_HP, rush_sanity_max (creature));
  if (creature->sanity == rush_sanity_max (creature) && !creature->lost)
    g_clear_pointer (&creature->insanity, g_free);
}

void
rush_sanity_settle (const RushRules *rules, RushCreature *creature)
{
  keep_within_max (creature);
  creature->lost = creature->lost || creature->sanity <= rush_rules_number (rules, "lost-at");
}

RushSanityLoss
rush_sanity_lose (const RushRules *rules, RushCreature *creature, int loss)
{
  RushSanityLoss result = { loss >= rush_rules_number (rules, "stress-scar")
                            && creature->scores[RUSH_WIS] > 1 };

  creature->sanity -= loss;
  if (result.scarred)
    creature->scores[RUSH_WIS]--;
  rush_sanity_settle (rules, creature);
  result.goes_insane =
      creature->insanity == NULL && creature->sanity <= rush_rules_number (rules, "insanity-at");
  result.lost = creature->lost;
  return result;
}

int
rush_sanity_restore (RushCreature *creature, int amount)
{
  int before = creature->sanity;

  if (creature->lost)
    return 0;
  creature->sanity += amount;
  keep_within_max (creature);
  return creature->sanity - before;
}

static gboolean
is_addictive (const RushRules *rules, const RushRow *reliever)
{
  return rush_table_number (rush_rules_table (rules, "relievers"), reliever, "addictive") != 0;
}

/* Returns how many uses in a row one more use of @reliever would make. */
static int
run_with (const RushRules *rules, const RushCreature *creature, const RushRow *reliever)
{
  if (!is_addictive (rules, reliever))
    return 0;
  return g_strcmp0 (creature->run_reliever, reliever->id) == 0 ? creature->run + 1 : 1;
}

gboolean
rush_sanity_risks_addiction (const RushRules *rules, const RushCreature *creature,
                             const RushRow *reliever)
{
  int run = run_with (rules, creature, reliever);

  return run > 0 && run >= rush_rules_number (rules, "addiction-run")
         && rush_sanity_find_addiction (creature, reliever->id) == NULL;
}

int
rush_sanity_relieve (const RushRules *rules, RushCreature *creature, const RushRow *reliever,
                     int now)
{
  RushAddiction *addiction = rush_sanity_find_addiction (creature, reliever->id);

  creature->run = run_with (rules, creature, reliever);
  rush_set_text (&creature->run_reliever, creature->run > 0 ? reliever->id : NULL);
  if (addiction != NULL)
    {
      addiction->last_use = now;
      addiction->withdrawal = FALSE;
    }
  return rush_sanity_restore (
      creature, rush_table_number (rush_rules_table (rules, "relievers"), reliever, "sanity"));
}

RushAddiction *
rush_sanity_find_addiction (const RushCreature *creature, const char *reliever_id)
{
  RUSH_EACH (RushAddiction, addiction, creature->addictions)
    if (g_strcmp0 (addiction->id, reliever_id) == 0)
      return addiction;
  return NULL;
}

void
rush_sanity_addict (RushCreature *creature, const RushRow *reliever, int now)
{
  const char *name = rush_row_written_name (reliever);
  RushAddiction *addiction;

  if (rush_sanity_find_addiction (creature, reliever->id) != NULL)
    return;
  addiction = rush_record_new (&rush_addiction_type);
  addiction->id = g_strdup (reliever->id);
  addiction->name = g_strdup (*name != '\0' ? name : reliever->id);
  addiction->last_use = now;
  g_ptr_array_add (creature->addictions, addiction);
}

void
rush_sanity_cure (RushCreature *creature, RushAddiction *addiction)
{
  if (g_strcmp0 (creature->run_reliever, addiction->id) == 0)
    {
      creature->run = 0;
      g_clear_pointer (&creature->run_reliever, g_free);
    }
  g_ptr_array_remove (creature->addictions, addiction);
}

int
rush_addiction_withdrawal_at (const RushRules *rules, const RushAddiction *addiction)
{
  return addiction->last_use + rush_rules_minutes (rules, "withdrawal-hours", RUSH_HOUR) + 1;
}

gboolean
rush_sanity_in_withdrawal (const RushRules *rules, const RushCreature *creature)
{
  RUSH_EACH (const RushAddiction, addiction, creature->addictions)
    if (addiction->withdrawal)
      return rush_rules_on (rules, "sanity");
  return FALSE;
}

int
rush_sanity_penalty (const RushRules *rules, const RushCreature *creature)
{
  return rush_sanity_in_withdrawal (rules, creature)
             ? rush_rules_number (rules, "withdrawal-penalty")
             : 0;
}

void
rush_sanity_note_roll (const RushRules *rules, RushCreature *creature, int roll)
{
  if (creature->role != RUSH_ROLE_MONSTER && rush_rules_on (rules, "sanity"))
    creature->low_rolls =
        roll < rush_rules_number (rules, "low-roll") ? creature->low_rolls + 1 : 0;
}

void
rush_sanity_note_cause (const RushRules *rules, RushCreature *creature, const char *cause_id)
{
  if (rush_rules_on (rules, "sanity"))
    rush_words_add (&creature->stress_causes, cause_id);
}

static gboolean
has_low_run (const RushRules *rules, const RushCreature *creature)
{
  return creature->low_rolls > 0
         && creature->low_rolls >= rush_rules_number (rules, "low-roll-run");
}

gboolean
rush_sanity_is_shaken (const RushRules *rules, const RushCreature *creature)
{
  return (creature->stress_causes != NULL || has_low_run (rules, creature)) && !creature->lost
         && rush_rules_on (rules, "sanity");
}

char *
rush_sanity_describe_causes (const RushRules *rules, const RushCreature *creature)
{
  const RushTable *table = rush_rules_table (rules, "stress-causes");
  GString *text = g_string_new (NULL);

  if (table != NULL)
    RUSH_EACH (const RushRow, row, table->rows)
      if (row->id != NULL
          && (rush_words_has (creature->stress_causes, row->id)
              || (g_str_equal (row->id, "low-rolls") && has_low_run (rules, creature))))
        rush_text_join (text, "\n", "%s", rush_table_row_name (table, row));
  return g_string_free (text, text->len == 0);
}

void
rush_sanity_clear_causes (RushCreature *creature)
{
  creature->low_rolls = 0;
  g_clear_pointer (&creature->stress_causes, g_strfreev);
}

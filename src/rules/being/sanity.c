#include "rules/being/sanity.h"

#include "rules/calendar.h"
#include "rules/words.h"

int
rush_sanity_max (const RushBeing *being)
{
  return being->scores[RUSH_WIS];
}

gboolean
rush_sanity_is_lost (const RushRules *rules, const RushBeing *being)
{
  return being->lost && being->role != RUSH_ROLE_MONSTER && rush_rules_on (rules, "sanity");
}

static void
keep_within_max (RushBeing *being)
{
  being->sanity = CLAMP (being->sanity, -RUSH_MAX_HP, rush_sanity_max (being));
  if (being->sanity == rush_sanity_max (being) && !being->lost)
    g_clear_pointer (&being->insanity, g_free);
}

void
rush_sanity_settle (const RushRules *rules, RushBeing *being)
{
  keep_within_max (being);
  being->lost = being->lost || being->sanity <= rush_rules_number (rules, "lost-at");
}

RushBreakdown
rush_sanity_lose (const RushRules *rules, RushBeing *being, int loss)
{
  RushBreakdown result = { loss >= rush_rules_number (rules, "stress-scar")
                           && being->scores[RUSH_WIS] > 1 };

  being->sanity -= loss;
  if (result.scarred)
    being->scores[RUSH_WIS]--;
  rush_sanity_settle (rules, being);
  result.goes_insane =
      being->insanity == NULL && being->sanity <= rush_rules_number (rules, "insanity-at");
  result.lost = being->lost;
  return result;
}

int
rush_sanity_restore (RushBeing *being, int amount)
{
  int before = being->sanity;

  if (being->lost)
    return 0;
  being->sanity += amount;
  keep_within_max (being);
  return being->sanity - before;
}

static gboolean
is_addictive (const RushRules *rules, const RushRow *reliever)
{
  return rush_table_number (rush_rules_table (rules, "relievers"), reliever, "addictive") != 0;
}

/* How long the run would be with one more use. */
static int
run_with (const RushRules *rules, const RushBeing *being, const RushRow *reliever)
{
  if (!is_addictive (rules, reliever))
    return 0;
  return g_strcmp0 (being->run_reliever, reliever->id) == 0 ? being->run + 1 : 1;
}

gboolean
rush_sanity_risks_addiction (const RushRules *rules, const RushBeing *being,
                             const RushRow *reliever)
{
  int run = run_with (rules, being, reliever);

  return run > 0 && run >= rush_rules_number (rules, "addiction-run")
         && rush_sanity_find_addiction (being, reliever->id) == NULL;
}

int
rush_sanity_relieve (const RushRules *rules, RushBeing *being, const RushRow *reliever, int now)
{
  RushAddiction *addiction = rush_sanity_find_addiction (being, reliever->id);

  being->run = run_with (rules, being, reliever);
  rush_set_text (&being->run_reliever, being->run > 0 ? reliever->id : NULL);
  if (addiction != NULL)
    {
      addiction->last_use = now;
      addiction->withdrawal = FALSE;
    }
  return rush_sanity_restore (
      being, rush_table_number (rush_rules_table (rules, "relievers"), reliever, "sanity"));
}

RushAddiction *
rush_sanity_find_addiction (const RushBeing *being, const char *reliever_id)
{
  RUSH_EACH (RushAddiction, addiction, being->addictions)
    if (g_strcmp0 (addiction->id, reliever_id) == 0)
      return addiction;
  return NULL;
}

void
rush_sanity_addict (RushBeing *being, const RushRow *reliever, int now)
{
  const char *name = rush_row_written_name (reliever);
  RushAddiction *addiction;

  if (rush_sanity_find_addiction (being, reliever->id) != NULL)
    return;
  addiction = rush_record_new (&rush_addiction_shape);
  addiction->id = g_strdup (reliever->id);
  addiction->name = g_strdup (*name != '\0' ? name : reliever->id);
  addiction->last_use = now;
  g_ptr_array_add (being->addictions, addiction);
}

void
rush_sanity_cure (RushBeing *being, RushAddiction *addiction)
{
  if (g_strcmp0 (being->run_reliever, addiction->id) == 0)
    {
      being->run = 0;
      g_clear_pointer (&being->run_reliever, g_free);
    }
  g_ptr_array_remove (being->addictions, addiction);
}

int
rush_addiction_bites_at (const RushRules *rules, const RushAddiction *addiction)
{
  return addiction->last_use + rush_rules_minutes (rules, "withdrawal-hours", RUSH_HOUR) + 1;
}

gboolean
rush_sanity_in_withdrawal (const RushRules *rules, const RushBeing *being)
{
  RUSH_EACH (const RushAddiction, addiction, being->addictions)
    if (addiction->withdrawal)
      return rush_rules_on (rules, "sanity");
  return FALSE;
}

int
rush_sanity_penalty (const RushRules *rules, const RushBeing *being)
{
  return rush_sanity_in_withdrawal (rules, being) ? rush_rules_number (rules, "withdrawal-penalty")
                                                  : 0;
}

void
rush_sanity_note_roll (const RushRules *rules, RushBeing *being, int roll)
{
  if (being->role != RUSH_ROLE_MONSTER && rush_rules_on (rules, "sanity"))
    being->low_rolls = roll < rush_rules_number (rules, "low-roll") ? being->low_rolls + 1 : 0;
}

void
rush_sanity_note_cause (const RushRules *rules, RushBeing *being, const char *cause_id)
{
  if (rush_rules_on (rules, "sanity"))
    rush_words_add (&being->stress_causes, cause_id);
}

static gboolean
has_low_run (const RushRules *rules, const RushBeing *being)
{
  return being->low_rolls > 0 && being->low_rolls >= rush_rules_number (rules, "low-roll-run");
}

gboolean
rush_sanity_is_shaken (const RushRules *rules, const RushBeing *being)
{
  return (being->stress_causes != NULL || has_low_run (rules, being)) && !being->lost
         && rush_rules_on (rules, "sanity");
}

char *
rush_sanity_describe_causes (const RushRules *rules, const RushBeing *being)
{
  const RushTable *table = rush_rules_table (rules, "stress-causes");
  GString *text = g_string_new (NULL);

  if (table != NULL)
    RUSH_EACH (const RushRow, row, table->rows)
      if (row->id != NULL
          && (rush_words_has (being->stress_causes, row->id)
              || (g_str_equal (row->id, "low-rolls") && has_low_run (rules, being))))
        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "",
                                rush_table_row_name (table, row));
  return g_string_free (text, text->len == 0);
}

void
rush_sanity_calm (RushBeing *being)
{
  being->low_rolls = 0;
  g_clear_pointer (&being->stress_causes, g_strfreev);
}

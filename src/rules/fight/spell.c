#include "rules/fight/spell.h"

#include "base/words.h"
#include "rules/creature/class-levels.h"
#include "rules/creature/sanity.h"
#include "rules/creature/spellcasting.h"

/* Returns the missile that belongs to @version, or else the first. */
static const RushTrait *
find_missile (const RushRules *rules, const RushSpell *spell, const char *version)
{
  const RushTrait *found = NULL;

  RUSH_EACH (const RushTrait, trait, spell->entry.traits)
    if (g_str_equal (trait->id, "missile") && rush_rules_allow (rules, trait->when)
        && (found == NULL || (version != NULL && rush_words_has (trait->against, version))))
      found = trait;
  return found;
}

static gboolean
switch_picks_missile (const RushRules *rules, const RushSpell *spell)
{
  const char *setting = rush_rules_get (rules, "magic-missile");
  const RushTrait *missile = find_missile (rules, spell, setting);

  return missile != NULL && rush_words_has (missile->against, setting);
}

gboolean
rush_spell_has_versions (const RushRules *rules, const RushSpell *spell)
{
  return find_missile (rules, spell, NULL) != rush_spell_trait (rules, spell, "missile")
         && !switch_picks_missile (rules, spell);
}

static void
resolve_missile (RushCasting *self, const RushRules *rules, const RushSpell *spell,
                 const RushCreature *caster, int level, const char *version)
{
  const RushTrait *trait = find_missile (
      rules, spell,
      switch_picks_missile (rules, spell) ? rush_rules_get (rules, "magic-missile") : version);
  int steps = trait->per_level ? level / MAX (1, rush_rules_number (rules, "missile-levels")) : 0;

  self->trait = trait;
  self->times = 1 + steps * CLAMP (rush_rules_number (rules, "missile-extra"), 0, RUSH_MAX_BONUS);
  self->must_hit = trait->bonus != RUSH_UNSET;
  self->strike = (RushStrike){
    .title = rush_entry_title (&spell->entry),
    .times = 1,
    .bonus = rush_creature_attack_bonus (rules, caster) + rush_sanity_penalty (rules, caster)
             + rush_trait_bonus (trait),
    .sorts = RUSH_STRIKE_SPELL | RUSH_STRIKE_MISSILE,
  };
  if (trait->amount != NULL)
    rush_strike_set_damage (&self->strike, trait->amount);
}

static void
resolve_sleep (RushCasting *self, const RushRules *rules)
{
  const RushTable *table =
      self->trait->table != NULL ? rush_rules_table (rules, self->trait->table) : NULL;

  if (table != NULL)
    RUSH_EACH (const RushRow, row, table->rows)
      {
        const RushCell *count = rush_table_cell (table, row, "number");
        const RushCell *plus = rush_table_cell (table, row, "plus");

        if (count != NULL && count->dice != NULL && self->n_sleep_rows < RUSH_MAX_SLEEP_ROWS)
          self->sleep_rows[self->n_sleep_rows++] =
              (RushSleepRow){ row->on.high, plus != NULL ? plus->number : G_MAXINT, count->dice };
      }
}

static void
resolve_condition (RushCasting *self, const RushRules *rules, const char *id)
{
  const RushRow *row = rush_table_find_row (rush_rules_table (rules, "conditions"), id);

  self->condition = id;
  if (row != NULL && rush_traits_find (row->traits, "helpless") != NULL)
    self->state = RUSH_STATE_HELPLESS;
  else if (row != NULL && rush_traits_find (row->traits, "gone") != NULL)
    self->state = RUSH_STATE_GONE;
}

void
rush_casting_init (RushCasting *self, const RushRules *rules, const RushSpell *spell,
                   const RushCreature *caster, int caster_level, const char *version)
{
  static const char *const ids[] = { NULL,     "heals", "harms",   "missile",
                                     "sleeps", "holds", "inflicts" };
  const RushTrait *affects = rush_spell_trait (rules, spell, "affects");
  const RushTrait *resisted_as = rush_spell_trait (rules, spell, "resisted-as");
  int level = CLAMP (caster_level, 1, RUSH_MAX_LEVEL);

  *self = (RushCasting){
    .kinds = affects != NULL ? affects->against : NULL,
    .resisted_as = resisted_as != NULL ? resisted_as->against : NULL,
    .lasts = spell->lasts,
    .lasts_extra = spell->lasts_per_level * level,
  };
  for (RushCastingKind kind = 1; kind < G_N_ELEMENTS (ids) && self->trait == NULL; kind++)
    {
      self->trait = rush_spell_trait (rules, spell, ids[kind]);
      self->kind = self->trait != NULL ? kind : RUSH_CASTING_OTHER;
    }
  if (self->trait == NULL)
    return;

  self->times = self->trait->per_level ? level : 1;
  self->hostile = self->kind != RUSH_CASTING_HEALS;
  if (self->trait->lasts != NULL)
    self->lasts = self->trait->lasts;
  if (self->kind == RUSH_CASTING_MISSILE)
    resolve_missile (self, rules, spell, caster, level, version);
  else if (self->kind == RUSH_CASTING_SLEEPS)
    {
      resolve_sleep (self, rules);
      resolve_condition (self, rules, "asleep");
    }
  else if (self->kind == RUSH_CASTING_HOLDS)
    resolve_condition (self, rules, "held");
  else if (self->kind == RUSH_CASTING_INFLICTS && self->trait->against != NULL)
    {
      resolve_condition (self, rules, self->trait->against[0]);
      self->hostile = self->trait->save != RUSH_TRAIT_SAVE_NONE || self->state != 0;
    }
  if ((self->kind == RUSH_CASTING_SLEEPS || self->kind == RUSH_CASTING_HOLDS) && affects == NULL)
    self->kinds = self->trait->against;
}

/* Returns n_sleep_rows for a target that is too strong to sleep. */
static int
sleep_row_of (const RushCasting *self, const RushCombatant *target)
{
  RushHitDice hd = target->stats->hd;
  int sleep_row = 0;

  while (sleep_row < self->n_sleep_rows
         && (hd.count > self->sleep_rows[sleep_row].hit_dice
             || (hd.count == self->sleep_rows[sleep_row].hit_dice
                 && hd.bonus > self->sleep_rows[sleep_row].plus)))
    sleep_row++;
  return sleep_row;
}

static gboolean
is_immune (const RushCasting *self, const RushCombatant *target)
{
  if (!rush_combat_stats_is_kind (target->stats, self->kinds))
    return TRUE;
  if (!self->hostile)
    return FALSE;
  for (GStrv word = self->resisted_as; word != NULL && *word != NULL; word++)
    if (rush_fight_is_immune (target, *word))
      return TRUE;
  return rush_fight_is_immune (target, "spells")
         || (self->kind == RUSH_CASTING_SLEEPS
             && ((target->stats->nature & (RUSH_NATURE_UNDEAD | RUSH_NATURE_INERT)) != 0
                 || rush_fight_is_immune (target, "sleep")
                 || sleep_row_of (self, target) == self->n_sleep_rows));
}

/* Sleep is not wasted on those who are down already. */
static inline gboolean
is_already_down (const RushCasting *self, const RushCombatant *target)
{
  return (target->state & RUSH_STATE_DEAD) != 0
         || (self->kind == RUSH_CASTING_SLEEPS
             && (target->hp <= 0 || (target->state & RUSH_STATE_HELPLESS) != 0));
}

gboolean
rush_casting_can_affect (const RushCasting *self, const RushCombatant *target)
{
  return !is_already_down (self, target) && !is_immune (self, target);
}

int
rush_casting_roll_amount (const RushCasting *self, const RushFight *fight)
{
  return self->trait != NULL && self->trait->amount != NULL
             ? rush_fight_roll_times (fight, self->trait->amount, self->times)
             : 0;
}

/* Returns whether the spell gets past the target's immunities and magic resistance. */
static gboolean
passes_resistance (const RushCasting *self, const RushFight *fight, RushCombatant *target)
{
  int resistance = self->hostile ? target->stats->magic_resistance : 0;
  int roll;

  if (is_already_down (self, target))
    return FALSE;
  if (is_immune (self, target))
    {
      rush_fight_emit (fight, (RushEvent){ RUSH_EVENT_UNAFFECTED, target });
      return FALSE;
    }
  if (resistance <= 0)
    return TRUE;
  roll = rush_roller_die (fight->roller, RUSH_PERCENT);
  rush_fight_emit (fight, (RushEvent){ RUSH_EVENT_RESISTED, target, .flag = roll <= resistance,
                                       .roll = roll, .needed = resistance });
  return roll > resistance;
}

static void
heal (const RushFight *fight, RushCombatant *target, int amount)
{
  if (target->hp >= target->hp_max)
    rush_fight_emit (fight, (RushEvent){ RUSH_EVENT_UNAFFECTED, target });
  rush_fight_heal (fight, target,
                   (target->stats->nature & RUSH_NATURE_HALF_HEALED) != 0 ? (amount + 1) / 2
                                                                          : amount);
}

/* Each target gets an equal share of missiles. If it dies, the rest of its share passes on. */
static void
shoot (const RushCasting *self, const RushFight *fight, RushCombatant *caster,
       RushCombatant *const *targets, int n_targets)
{
  int left = self->times;
  gboolean critical;

  for (int i = 0; i < n_targets && left > 0; i++)
    {
      RushCombatant *target = targets[i];
      int share = (left + n_targets - i - 1) / (n_targets - i);

      if ((target->state & RUSH_STATE_DEAD) == 0 && !passes_resistance (self, fight, target))
        {
          left -= share;
          continue;
        }
      for (; share > 0 && (target->state & RUSH_STATE_DEAD) == 0; share--, left--)
        if (self->must_hit)
          rush_fight_attack (fight, caster, &self->strike, target, 0);
        else
          rush_fight_apply_hit (fight, caster, &self->strike, target,
                                rush_fight_roll_damage (fight, &self->strike, 0, &critical), FALSE);
    }
}

static void
inflict (const RushCasting *self, const RushFight *fight, RushCombatant *target, int modifier,
         int minutes)
{
  RushSave save = target->stats->saves[RUSH_SAVE_KIND_SPELLS];

  save.bonus += modifier;
  if (self->condition != NULL && passes_resistance (self, fight, target)
      && (self->trait->save == RUSH_TRAIT_SAVE_NONE
          || !rush_fight_save (fight, target, save, "spells")))
    rush_fight_afflict (fight, target, self->condition, self->state, minutes);
}

static void
put_to_sleep (const RushCasting *self, const RushFight *fight, RushCombatant *const *targets,
              int n_targets, int minutes)
{
  int weakest = self->n_sleep_rows;
  int count;

  for (int i = 0; i < n_targets; i++)
    if (rush_casting_can_affect (self, targets[i]))
      weakest = MIN (weakest, sleep_row_of (self, targets[i]));
  count =
      weakest < self->n_sleep_rows ? rush_fight_roll (fight, self->sleep_rows[weakest].count) : 0;
  for (int i = 0; i < n_targets; i++)
    if (!rush_casting_can_affect (self, targets[i])
        || (sleep_row_of (self, targets[i]) == weakest && count-- > 0))
      inflict (self, fight, targets[i], 0, minutes);
}

/* With a single target, the spell rolls no number and is harder to save against. */
static void
hold (const RushCasting *self, const RushFight *fight, RushCombatant *const *targets, int n_targets,
      int minutes)
{
  int count = n_targets > 1 && self->trait->amount != NULL ? rush_casting_roll_amount (self, fight)
                                                           : n_targets;

  for (int i = 0; i < n_targets && count > 0; i++)
    {
      count -= rush_casting_can_affect (self, targets[i]);
      inflict (self, fight, targets[i], n_targets == 1 ? rush_trait_bonus (self->trait) : 0,
               minutes);
    }
}

int
rush_casting_apply (const RushCasting *self, const RushFight *fight, RushCombatant *caster,
                    RushCombatant *const *targets, int n_targets)
{
  int minutes =
      self->lasts_extra + (self->lasts != NULL ? rush_fight_roll (fight, self->lasts) : 0);
  int amount =
      n_targets > 0 && (self->kind == RUSH_CASTING_HEALS || self->kind == RUSH_CASTING_HARMS)
          ? rush_casting_roll_amount (self, fight)
          : 0;

  minutes = CLAMP (minutes, 0, RUSH_MAX_NUMBER);
  switch (self->kind)
    {
    case RUSH_CASTING_OTHER:
      break;
    case RUSH_CASTING_HEALS:
      for (int i = 0; i < n_targets; i++)
        if (passes_resistance (self, fight, targets[i]))
          heal (fight, targets[i], amount);
      break;
    case RUSH_CASTING_HARMS:
      for (int i = 0; i < n_targets; i++)
        if (passes_resistance (self, fight, targets[i]))
          rush_fight_blast (fight, targets[i], amount, self->trait->against, self->trait->save,
                            targets[i]->stats->saves[RUSH_SAVE_KIND_SPELLS], "spells");
      break;
    case RUSH_CASTING_MISSILE:
      shoot (self, fight, caster, targets, n_targets);
      break;
    case RUSH_CASTING_SLEEPS:
      put_to_sleep (self, fight, targets, n_targets, minutes);
      break;
    case RUSH_CASTING_HOLDS:
      hold (self, fight, targets, n_targets, minutes);
      break;
    case RUSH_CASTING_INFLICTS:
      for (int i = 0; i < n_targets; i++)
        inflict (self, fight, targets[i], rush_trait_bonus (self->trait), minutes);
      break;
    }
  return minutes;
}

#include "rules/fight/fight.h"

#include "base/words.h"
#include "rules/calendar.h"

/* This is a macro so that the event is not even built when there is no sink. */
#define EMIT(fight, ...)                                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (G_UNLIKELY ((fight)->sink != NULL))                                                        \
      rush_fight_emit (fight, (RushEvent){ __VA_ARGS__ });                                         \
  }                                                                                                \
  G_STMT_END

void
rush_fight_init (RushFight *self, const RushRules *rules, RushRoller *roller)
{
  *self = (RushFight){
    .roller = roller,
    .bleed = rush_rules_number (rules, "bleed"),
    .round_minutes = rush_rules_minutes (rules, "round-minutes", 1),
  };
  if (rush_rules_is (rules, "criticals", "on"))
    self->criticals = RUSH_CRITICALS_ON;
  else if (rush_rules_is (rules, "criticals", "natural-20"))
    self->criticals = RUSH_CRITICALS_NATURAL_20;
}

void
rush_fight_emit (const RushFight *self, RushEvent event)
{
  if (self->sink != NULL)
    self->sink (&event, self->sink_data);
}

int
rush_fight_roll (const RushFight *self, const RushDice *dice)
{
  int total = rush_dice_roll (dice, self->roller, NULL);

  if (!rush_dice_is_constant (dice))
    EMIT (self, RUSH_EVENT_ROLLED);
  return CLAMP (total, -RUSH_MAX_NUMBER, RUSH_MAX_NUMBER);
}

int
rush_fight_roll_times (const RushFight *self, const RushDice *dice, int times)
{
  gint64 total = 0;
  RushThrow throw;

  /* The dice make one throw, so that a player can call the total. */
  if (rush_dice_as_throw (dice, &throw) && throw.keep == 0 && throw.count > 0
      && throw.count * times <= RUSH_MAX_DICE && ABS (throw.bonus) <= RUSH_MAX_HP)
    {
      throw.count *= times;
      throw.bonus *= times;
      total = rush_roller_throw (self->roller, throw);
      EMIT (self, RUSH_EVENT_ROLLED);
    }
  else
    for (int i = 0; i < times; i++)
      total += rush_fight_roll (self, dice);
  return (int) CLAMP (total, 0, RUSH_MAX_HP);
}

int
rush_fight_count_attacks (const RushCombatStats *attacker, const RushCombatStats *target)
{
  int count = 0;

  for (int i = 0; i < attacker->n_strikes; i++)
    if ((attacker->strikes[i].sorts & RUSH_STRIKE_ALTERNATIVE) == 0)
      count += attacker->strikes[i].times;

  /* 1+1 hit dice are more than 1. */
  if (attacker->cleaves > count && target != NULL
      && (attacker->strikes[0].sorts & RUSH_STRIKE_MISSILE) == 0
      && target->hd.count + (target->hd.bonus > 0) <= attacker->cleaves_up_to)
    return attacker->cleaves;
  return count;
}

const RushStrike *
rush_fight_nth_strike (const RushCombatStats *attacker, int n)
{
  int count = attacker->n_strikes > 1 ? rush_fight_count_attacks (attacker, NULL) : 0;

  if (count == 0)
    return &attacker->strikes[0];

  n %= count;
  for (const RushStrike *strike = attacker->strikes;; strike++)
    {
      n -= (strike->sorts & RUSH_STRIKE_ALTERNATIVE) == 0 ? strike->times : 0;
      if (n < 0)
        return strike;
    }
}

static inline int
conditional_trait_bonus (const RushCombatant *attacker, RushConditionalTraitKind kind,
                         const RushCombatant *target)
{
  int bonus = 0;

  for (int i = 0; i < attacker->stats->n_conditional_traits; i++)
    {
      const RushConditionalTrait *trait = &attacker->stats->conditional_traits[i];

      if (trait->kind == kind
          && (trait->against == NULL
              || (target != NULL && rush_combat_stats_is_kind (target->stats, trait->against))))
        bonus += trait->amount;
    }
  return bonus;
}

static inline int
thirst_bonus (const RushCombatant *attacker, const RushStrike *strike)
{
  return MIN (attacker->kills, strike->thirst);
}

int
rush_fight_attack_bonus (const RushCombatant *attacker, const RushStrike *strike,
                         const RushCombatant *target)
{
  return strike->bonus + thirst_bonus (attacker, strike)
         + conditional_trait_bonus (attacker, RUSH_CONDITIONAL_TRAIT_TO_HIT, target);
}

static inline gboolean
hits (const RushFight *self, const RushStrike *strike, int roll, int bonus,
      const RushCombatant *target)
{
  return roll + bonus >= target->stats->aac || rush_fight_is_natural_20 (self, strike, roll);
}

double
rush_fight_hit_chance (const RushFight *self, const RushCombatant *attacker,
                       const RushStrike *strike, const RushCombatant *target, int modifier)
{
  int bonus = rush_fight_attack_bonus (attacker, strike, target) + modifier;
  int faces = 0;

  for (int roll = 1; roll <= RUSH_D20; roll++)
    faces += hits (self, strike, roll, bonus, target);
  return (double) faces / RUSH_D20;
}

static int
most_damage (const RushStrike *strike)
{
  return rush_throw_max (strike->damage)
         + (strike->complex_damage != NULL
                ? CLAMP (rush_dice_max (strike->complex_damage), 0, RUSH_MAX_HP)
                      * strike->complex_times
                : 0);
}

int
rush_fight_roll_damage (const RushFight *self, const RushStrike *strike, int roll,
                        gboolean *critical)
{
  int damage;

  *critical = rush_fight_is_natural_20 (self, strike, roll);
  if ((strike->sorts & RUSH_STRIKE_HARMLESS) != 0)
    return 0;
  if (*critical)
    return most_damage (strike);

  if (strike->complex_damage != NULL)
    damage = rush_fight_roll_times (self, strike->complex_damage, strike->complex_times)
             + strike->damage.bonus;
  else if (strike->damage.count == 0)
    return strike->damage.bonus;
  else if (strike->damage.count == 1 && self->sink == NULL)
    damage = rush_roller_die (self->roller, strike->damage.sides) + strike->damage.bonus;
  else
    {
      damage = rush_roller_throw (self->roller, strike->damage);
      EMIT (self, RUSH_EVENT_ROLLED);
    }
  *critical = self->criticals == RUSH_CRITICALS_ON && (strike->sorts & RUSH_STRIKE_SPELL) == 0
              && damage == most_damage (strike);
  return damage;
}

static inline int
roll_to_hit (const RushFight *self, RushCombatant *attacker, const RushStrike *strike,
             RushCombatant *target, int modifier)
{
  int roll = rush_roller_die (self->roller, RUSH_D20);
  int bonus = rush_fight_attack_bonus (attacker, strike, target) + modifier;

  EMIT (self, RUSH_EVENT_ATTACKED, attacker, bonus, .roll = roll, .needed = target->stats->aac);
  if (hits (self, strike, roll, bonus, target))
    return roll;
  EMIT (self, RUSH_EVENT_MISSED, target);
  return 0;
}

static inline int
extra_damage (const RushCombatant *attacker, const RushStrike *strike, const RushCombatant *target)
{
  return thirst_bonus (attacker, strike)
         + conditional_trait_bonus (attacker, RUSH_CONDITIONAL_TRAIT_DAMAGE, target);
}

gboolean
rush_fight_attack (const RushFight *self, RushCombatant *attacker, const RushStrike *strike,
                   RushCombatant *target, int modifier)
{
  int roll = roll_to_hit (self, attacker, strike, target, modifier);
  gboolean critical;
  int damage;

  if (roll == 0)
    return FALSE;
  damage = rush_fight_roll_damage (self, strike, roll, &critical);
  damage += extra_damage (attacker, strike, target);
  rush_fight_apply_hit (self, attacker, strike, target, damage, critical);
  return TRUE;
}

gboolean
rush_fight_is_top_damage (const RushFight *self, const RushCombatant *attacker,
                          const RushStrike *strike, const RushCombatant *target, int damage)
{
  return self->criticals == RUSH_CRITICALS_ON
         && (strike->damage.count > 0 || strike->complex_damage != NULL)
         && damage == most_damage (strike) + extra_damage (attacker, strike, target);
}

void
rush_fight_attack_for (const RushFight *self, RushCombatant *attacker, const RushStrike *strike,
                       RushCombatant *target, int modifier, int damage)
{
  int roll = roll_to_hit (self, attacker, strike, target, modifier);

  if (roll != 0 && rush_fight_is_natural_20 (self, strike, roll))
    rush_fight_apply_hit (
        self, attacker, strike, target,
        MAX (damage, most_damage (strike) + extra_damage (attacker, strike, target)), TRUE);
  else if (roll != 0)
    rush_fight_apply_hit (self, attacker, strike, target, damage,
                          rush_fight_is_top_damage (self, attacker, strike, target, damage));
}

/* Returns whether @words name the weapon's sort or its wielder's kind. Magic outranks silver. */
static gboolean
names_strike (GStrv words, const RushCombatant *attacker, const RushStrike *strike)
{
  return ((strike->sorts & RUSH_STRIKE_SILVER) != 0 && strike->magic <= 0
          && rush_words_has (words, "silver"))
         || ((strike->sorts & RUSH_STRIKE_BLUNT) != 0 && rush_words_has (words, "blunt"))
         || ((strike->sorts & RUSH_STRIKE_EDGED) != 0 && rush_words_has (words, "edged"))
         || rush_words_overlap (attacker->stats->kinds, words);
}

static int
magic_bonus (const RushCombatant *attacker, const RushStrike *strike)
{
  int bonus = strike->magic + thirst_bonus (attacker, strike);

  return (strike->sorts & RUSH_STRIKE_ENCHANTED) != 0 ? MAX (bonus, 1) : bonus;
}

/* Returns the damage that gets through the target's defences, or -1 if it is immune. */
static int
apply_defences (const RushCombatant *attacker, const RushStrike *strike,
                const RushCombatant *target, int damage)
{
  gboolean halved = FALSE;

  for (int i = 0;
       i < target->stats->n_conditional_traits && (strike->sorts & RUSH_STRIKE_SPELL) == 0; i++)
    {
      const RushConditionalTrait *trait = &target->stats->conditional_traits[i];
      gboolean named = names_strike (trait->against, attacker, strike);

      if (trait->kind == RUSH_CONDITIONAL_TRAIT_NEEDS_WEAPON && !named
          && magic_bonus (attacker, strike) < trait->amount)
        return -1;
      if (trait->kind == RUSH_CONDITIONAL_TRAIT_IMMUNE && named)
        return -1;
      halved = halved
               || (trait->kind == RUSH_CONDITIONAL_TRAIT_HALF_DAMAGE
                   && (named || trait->against == NULL));
    }
  if ((strike->sorts & RUSH_STRIKE_HARMLESS) != 0)
    return 0;
  return CLAMP (halved ? damage / 2 : damage, 1, RUSH_MAX_HP);
}

gboolean
rush_fight_can_harm (const RushCombatant *attacker, const RushStrike *strike,
                     const RushCombatant *target)
{
  return apply_defences (attacker, strike, target, 1) >= 0;
}

/* A unit rolls once for all its troops, and ignores the first hit that it takes. */
static int
mass_damage (const RushCombatant *attacker, RushCombatant *target, int damage)
{
  gboolean is_lone = target->stats->troops == 0 && (target->stats->nature & RUSH_NATURE_INERT) == 0;

  if (target->stats->troops > 0 && (target->state & RUSH_STATE_BLOODED) == 0)
    {
      target->state |= RUSH_STATE_BLOODED;
      return 0;
    }
  if (attacker->stats->troops > 0)
    return damage * attacker->stats->troops / (is_lone ? 2 : 1);
  return damage;
}

gboolean
rush_fight_is_immune (const RushCombatant *subject, const char *word)
{
  for (int i = 0; i < subject->stats->n_conditional_traits; i++)
    if (subject->stats->conditional_traits[i].kind == RUSH_CONDITIONAL_TRAIT_IMMUNE
        && rush_words_has (subject->stats->conditional_traits[i].against, word))
      return TRUE;
  return FALSE;
}

gboolean
rush_fight_save (const RushFight *self, RushCombatant *subject, RushSave save, const char *hazard)
{
  int roll = rush_roller_die (self->roller, RUSH_D20);
  gboolean passed = roll + save.bonus >= save.target;

  EMIT (self, RUSH_EVENT_SAVED, subject, save.bonus, passed, hazard, roll, save.target);
  return passed;
}

static gboolean
resists (const RushFight *self, RushCombatant *target, const RushTrait *trait,
         RushSaveKind save_kind, const char *hazard)
{
  RushSave save = target->stats->saves[save_kind];

  if (rush_fight_is_immune (target, hazard))
    {
      EMIT (self, RUSH_EVENT_UNHARMED, target, .word = hazard);
      return TRUE;
    }
  save.bonus += rush_trait_bonus (trait);
  return trait->save != RUSH_TRAIT_SAVE_NONE && rush_fight_save (self, target, save, hazard);
}

static void
apply_hit_effect (const RushFight *self, const RushCombatant *attacker,
                  const RushHitEffect *hit_effect, RushCombatant *target)
{
  const RushTrait *trait = hit_effect->trait;

  switch (hit_effect->kind)
    {
    case RUSH_HIT_EFFECT_POISON:
      if (resists (self, target, trait, RUSH_SAVE_KIND_POISON, "poison"))
        break;
      if (trait->amount != NULL)
        rush_fight_wound (self, target, rush_fight_roll (self, trait->amount));
      else
        rush_fight_slay (self, target);
      break;
    case RUSH_HIT_EFFECT_PARALYSIS:
      if ((attacker->stats->nature & RUSH_NATURE_UNDEAD) != 0
          && rush_fight_is_immune (target, "undead-paralysis"))
        EMIT (self, RUSH_EVENT_UNHARMED, target, .word = "paralysis");
      else if (!resists (self, target, trait, RUSH_SAVE_KIND_PARALYSIS, "paralysis"))
        rush_fight_afflict (self, target, "paralyzed", RUSH_STATE_HELPLESS,
                            trait->lasts != NULL ? rush_fight_roll (self, trait->lasts) : 0);
      break;
    case RUSH_HIT_EFFECT_PETRIFIES:
      if (!resists (self, target, trait, RUSH_SAVE_KIND_STONE, "stone"))
        rush_fight_afflict (self, target, "petrified", RUSH_STATE_HELPLESS,
                            trait->lasts != NULL ? rush_fight_roll (self, trait->lasts) : 0);
      break;
    case RUSH_HIT_EFFECT_DRAIN:
      if (trait->save != RUSH_TRAIT_SAVE_NEGATES
          || !resists (self, target, trait, RUSH_SAVE_KIND_SINGLE, "death"))
        {
          int levels = trait->amount != NULL ? rush_fight_roll (self, trait->amount) : 1;

          EMIT (self, RUSH_EVENT_DRAINED, target, MAX (levels, 1));
        }
      break;
    }
}

void
rush_fight_apply_hit (const RushFight *self, RushCombatant *attacker, const RushStrike *strike,
                      RushCombatant *target, int damage, gboolean critical)
{
  damage = apply_defences (attacker, strike, target, damage);
  if (damage < 0)
    {
      EMIT (self, RUSH_EVENT_UNHARMED, target);
      return;
    }
  if (G_UNLIKELY (attacker->stats->troops > 0 || target->stats->troops > 0))
    damage = mass_damage (attacker, target, damage);

  EMIT (self, RUSH_EVENT_HIT, target, damage, critical);
  rush_fight_wound (self, target, damage);
  for (int i = 0; i < strike->n_hit_effects && (target->state & RUSH_STATE_DEAD) == 0; i++)
    apply_hit_effect (self, attacker, &strike->hit_effects[i], target);

  if (attacker->kills < strike->thirst && (target->state & RUSH_STATE_DEAD) != 0)
    {
      attacker->kills++;
      EMIT (self, RUSH_EVENT_WEAPON_GREW, attacker);
    }
}

void
rush_fight_blast (const RushFight *self, RushCombatant *subject, int damage, GStrv sorts,
                  RushTraitSave outcome, RushSave save, const char *hazard)
{
  for (int i = 0; i < subject->stats->n_conditional_traits; i++)
    {
      const RushConditionalTrait *trait = &subject->stats->conditional_traits[i];

      if (!rush_words_overlap (trait->against, sorts))
        continue;
      if (trait->kind == RUSH_CONDITIONAL_TRAIT_IMMUNE)
        {
          EMIT (self, RUSH_EVENT_UNHARMED, subject, .word = sorts[0]);
          return;
        }
      if (trait->kind == RUSH_CONDITIONAL_TRAIT_HALF_DAMAGE)
        damage /= 2;
    }
  if (outcome != RUSH_TRAIT_SAVE_NONE && rush_fight_save (self, subject, save, hazard))
    damage = outcome == RUSH_TRAIT_SAVE_NEGATES ? 0 : damage / 2;
  rush_fight_wound (self, subject, damage);
}

int
rush_fight_roll_breath (const RushFight *self, const RushCombatant *breather)
{
  const RushTrait *breath = breather->stats->breath;

  if (breath->amount == NULL)
    return breather->hp_max;
  return rush_fight_roll_times (self, breath->amount,
                                breath->per_level ? breather->stats->level : 1);
}

static inline void
die_or_fall (const RushFight *self, RushCombatant *subject, int hp_before)
{
  if (subject->hp <= subject->stats->death_at)
    {
      subject->state |= RUSH_STATE_DEAD;
      EMIT (self, RUSH_EVENT_DIED, subject);
    }
  else if (subject->hp <= 0 && hp_before > 0)
    EMIT (self, RUSH_EVENT_FELL, subject);
}

void
rush_fight_wound (const RushFight *self, RushCombatant *subject, int damage)
{
  int before = subject->hp;

  if (damage <= 0 || (subject->state & RUSH_STATE_DEAD) != 0)
    return;
  subject->hp = MAX (before - damage, -RUSH_MAX_HP);
  subject->state &= ~RUSH_STATE_BOUND;
  EMIT (self, RUSH_EVENT_WOUNDED, subject, before - subject->hp);
  die_or_fall (self, subject, before);

  if ((subject->stats->nature & RUSH_NATURE_ENRAGES) != 0
      && (subject->state & (RUSH_STATE_DEAD | RUSH_STATE_ENRAGED)) == 0)
    rush_fight_afflict (self, subject, "enraged", RUSH_STATE_ENRAGED, 0);
}

void
rush_fight_heal (const RushFight *self, RushCombatant *subject, int amount)
{
  amount = MIN (amount, subject->hp_max - subject->hp);
  if (amount <= 0 || (subject->state & RUSH_STATE_DEAD) != 0)
    return;
  subject->hp += amount;
  EMIT (self, RUSH_EVENT_HEALED, subject, amount);
}

void
rush_fight_slay (const RushFight *self, RushCombatant *subject)
{
  if ((subject->state & RUSH_STATE_DEAD) != 0)
    return;
  subject->state |= RUSH_STATE_DEAD;
  EMIT (self, RUSH_EVENT_DIED, subject, .flag = TRUE);
}

void
rush_fight_afflict (const RushFight *self, RushCombatant *subject, const char *condition,
                    RushState state, int minutes)
{
  if (state == RUSH_STATE_HELPLESS && (subject->state & state) == 0)
    subject->helpless_for = minutes;
  else if (state == RUSH_STATE_HELPLESS && subject->helpless_for > 0)
    subject->helpless_for = minutes > 0 ? MAX (minutes, subject->helpless_for) : 0;
  subject->state |= state;
  EMIT (self, RUSH_EVENT_AFFLICTED, subject, minutes, .word = condition);
}

void
rush_fight_pass_round (const RushFight *self, RushCombatant *subject)
{
  if ((subject->state & RUSH_STATE_DEAD) != 0)
    return;
  if (subject->stats->regenerates > 0)
    rush_fight_heal (self, subject, subject->stats->regenerates);
  else if (subject->hp < 0 && (subject->state & RUSH_STATE_BOUND) == 0)
    {
      subject->hp = MAX (subject->hp - self->bleed, -RUSH_MAX_HP);
      EMIT (self, RUSH_EVENT_BLED, subject, self->bleed);
      die_or_fall (self, subject, 0);
    }
  if (subject->helpless_for > 0)
    {
      subject->helpless_for = MAX (0, subject->helpless_for - self->round_minutes);
      if (subject->helpless_for == 0)
        subject->state &= ~RUSH_STATE_HELPLESS;
    }
}

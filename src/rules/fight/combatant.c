#include "rules/fight/combatant.h"

#include "base/words.h"
#include "rules/creature/class-levels.h"
#include "rules/creature/gear.h"
#include "rules/creature/levels.h"
#include "rules/creature/sanity.h"
#include "rules/creature/traits.h"

void
rush_strike_set_damage (RushStrike *strike, const RushDice *dice)
{
  int bonus = strike->damage.bonus;

  strike->complex_damage = NULL;
  if (!rush_dice_as_throw (dice, &strike->damage))
    {
      strike->damage = (RushThrow){ 0 };
      strike->complex_damage = dice;
      strike->complex_times = 1;
    }
  strike->dice_bonus = strike->damage.bonus;
  strike->damage.bonus += bonus;
}

char *
rush_strike_describe_damage (const RushStrike *strike)
{
  GString *text;

  if (strike->complex_damage == NULL)
    return rush_throw_to_string (strike->damage);
  text = g_string_new (NULL);
  for (int i = 0; i < strike->complex_times; i++)
    g_string_append_printf (text, i > 0 ? "+%s" : "%s",
                            rush_dice_to_string (strike->complex_damage));
  if (strike->damage.bonus != 0)
    g_string_append_printf (text, "%+d", strike->damage.bonus);
  return g_string_free (text, FALSE);
}

static void
add_hit_effects (RushStrike *strike, const RushRules *rules, const GPtrArray *traits)
{
  static const char *const ids[] = { "poison", "paralysis", "petrifies", "drain" };

  RUSH_EACH (const RushTrait, trait, traits)
    for (RushHitEffectKind kind = 0; kind < G_N_ELEMENTS (ids); kind++)
      if (g_str_equal (trait->id, ids[kind]) && rush_rules_allow (rules, trait->when)
          && strike->n_hit_effects < RUSH_MAX_HIT_EFFECTS)
        strike->hit_effects[strike->n_hit_effects++] = (RushHitEffect){ kind, trait };
}

static const RushDice *
row_dice (const RushRules *rules, const char *table_id, const char *row_id)
{
  const RushTable *table = rush_rules_table (rules, table_id);
  const RushCell *cell = rush_table_cell (table, rush_table_find_row (table, row_id), "dice");

  return cell != NULL ? cell->dice : NULL;
}

/* Returns the id of the row of "weapon-damage" that stands for these book dice, or NULL. */
static const char *
weight_of (const RushRules *rules, const RushDice *dice)
{
  const RushTable *table = rush_rules_table (rules, "weapon-damage");

  if (table != NULL)
    RUSH_EACH (const RushRow, row, table->rows)
      {
        const RushCell *book = rush_table_cell (table, row, "book");

        if (book != NULL && book->dice != NULL
            && g_str_equal (rush_dice_to_string (book->dice), rush_dice_to_string (dice)))
          return row->id;
      }
  return NULL;
}

/* A monster's damage includes its strength, so the dice do not show what its weapon weighs. The
 * attack must have the trait, or be named after a heavy weapon on the lists. */
guint
rush_attack_weight_sorts (const RushRules *rules, const RushAttack *attack)
{
  g_autofree char *id = NULL;
  const GPtrArray *traits = attack->traits;

  if (!rush_rules_is (rules, "damage", "light-heavy"))
    return 0;
  if (rush_traits_find (traits, "heavy") == NULL)
    {
      RushGoods goods;
      const RushCell *damage;

      id = rush_text_to_id (attack->title != NULL ? attack->title : "");
      goods = rush_goods_find (rules, id);
      damage = rush_table_cell (goods.table, goods.row, "damage");
      if (damage == NULL || damage->dice == NULL
          || g_strcmp0 (weight_of (rules, damage->dice), "heavy") != 0)
        return 0;
      traits = goods.row->traits;
    }
  return RUSH_STRIKE_HEAVY | (rush_traits_find (traits, "reach") != NULL ? RUSH_STRIKE_REACH : 0);
}

static void
set_weapon_damage (RushStrike *strike, const RushRules *rules, const RushItem *weapon)
{
  /* A list of weapons can have a row with no damage, such as a Staff of Healing. */
  const RushDice *listed = rush_item_damage (rules, weapon);
  const RushDice *book = listed != NULL ? listed : rush_rules_dice (rules, "monster-damage");
  const RushDice *house = NULL;
  gboolean gripped = weapon->both_hands && rush_item_trait (rules, weapon, "either-hand") != NULL;

  if (rush_rules_is (rules, "damage", "light-heavy"))
    {
      const char *weight = gripped ? "heavy" : weight_of (rules, book);

      house = weight != NULL ? row_dice (rules, "weapon-damage", weight) : NULL;
      if (g_strcmp0 (weight, "heavy") == 0)
        strike->sorts |= RUSH_STRIKE_HEAVY;
    }
  else if (rush_rules_is (rules, "damage", "flat"))
    {
      gboolean two_handed = gripped || rush_item_trait (rules, weapon, "two-handed") != NULL;

      house = row_dice (rules, "flat-damage",
                        two_handed && !rush_item_is_missile (rules, weapon) ? "two-handed"
                                                                            : "one-handed");
    }
  if (house == NULL && gripped)
    strike->damage.bonus += rush_rules_number (rules, "two-hands-damage");
  rush_strike_set_damage (strike, house != NULL ? house : book);
}

static void
arm_with_weapon (RushStrike *strike, const RushRules *rules, const RushCreature *creature,
                 const RushItem *weapon)
{
  const RushRow *listed = rush_goods_find (rules, weapon->id).row;
  const RushCell *mastery = rush_creature_highest (rules, creature, "weapon-bonus");
  const RushItem *shot = rush_creature_ammunition (rules, creature, weapon);
  gboolean is_loaded = shot != NULL && shot->count > 0;

  strike->title = weapon->name;
  strike->magic = rush_item_bonus (rules, weapon) + (is_loaded ? rush_item_bonus (rules, shot) : 0);
  strike->thirst =
      MAX (0, rush_trait_amount (rush_item_trait (rules, weapon, "thirsts"), 0) - weapon->kills);
  strike->bonus += strike->magic;
  strike->damage.bonus += strike->magic + (mastery != NULL ? mastery->number : 0);
  strike->sorts |=
      rush_item_trait (rules, weapon, "blunt") != NULL ? RUSH_STRIKE_BLUNT : RUSH_STRIKE_EDGED;
  if (rush_item_is_silver (rules, is_loaded ? shot : weapon))
    strike->sorts |= RUSH_STRIKE_SILVER;
  if (rush_item_trait (rules, weapon, "magic") != NULL)
    strike->sorts |= RUSH_STRIKE_ENCHANTED;
  if (rush_item_trait (rules, weapon, "reach") != NULL)
    strike->sorts |= RUSH_STRIKE_REACH;
  if (rush_item_is_missile (rules, weapon))
    strike->sorts |= RUSH_STRIKE_MISSILE;
  if (listed != NULL)
    add_hit_effects (strike, rules, listed->traits);
  set_weapon_damage (strike, rules, weapon);
}

/* A creature with no weapon on its sheet gets an ordinary one, unless its class fights unarmed. */
static void
arm_with_nothing (RushStrike *strike, const RushRules *rules, const RushCreature *creature)
{
  const RushCell *unarmed = rush_creature_highest (rules, creature, "unarmed");
  const RushCell *times = rush_creature_highest (rules, creature, "unarmed-attacks");

  rush_strike_set_damage (strike, unarmed != NULL && unarmed->dice != NULL
                                      ? unarmed->dice
                                      : rush_rules_dice (rules, "monster-damage"));
  if (times != NULL)
    strike->times = CLAMP (times->number, 1, RUSH_MAX_LEVEL);
}

static void
add_strikes (RushCombatStats *self, const RushRules *rules, const RushCreature *creature,
             const RushItem *weapon, const GPtrArray *traits)
{
  const RushMonster *monster = creature->monster;
  RushStrike plain = { .times = 1,
                       .bonus = rush_creature_attack_bonus (rules, creature)
                                + rush_sanity_penalty (rules, creature) };

  if (weapon != NULL || monster == NULL || monster->attacks->len == 0)
    {
      if (weapon != NULL)
        arm_with_weapon (&plain, rules, creature, weapon);
      else
        arm_with_nothing (&plain, rules, creature);
      if ((plain.sorts & RUSH_STRIKE_MISSILE) != 0)
        plain.bonus += rush_creature_score_value (rules, creature, "dex-missile");
      else
        {
          plain.bonus += rush_creature_strength_bonus (rules, creature, "str-to-hit");
          plain.damage.bonus += rush_creature_strength_bonus (rules, creature, "str-damage");
        }
      self->strikes[self->n_strikes++] = plain;
      return;
    }

  RUSH_EACH (const RushAttack, attack, monster->attacks)
    {
      RushStrike strike = plain;

      if (self->n_strikes == RUSH_MAX_STRIKES)
        break;
      strike.title = attack->title;
      strike.times = attack_index == 0 && rush_traits_find (traits, "heads") != NULL
                         ? self->level
                         : attack->count;
      strike.times = CLAMP (strike.times, 1, RUSH_MAX_LEVEL);
      strike.sorts = (attack->missile ? RUSH_STRIKE_MISSILE : 0)
                     | (attack->instead && attack_index > 0 ? RUSH_STRIKE_ALTERNATIVE : 0)
                     | rush_attack_weight_sorts (rules, attack);
      if (attack->damage != NULL)
        rush_strike_set_damage (&strike, attack->damage);
      else
        strike.sorts |= RUSH_STRIKE_HARMLESS;
      add_hit_effects (&strike, rules, attack->traits);
      self->strikes[self->n_strikes++] = strike;
    }
}

static void
add_conditional_trait (RushCombatStats *self, RushConditionalTraitKind kind, int amount,
                       const RushTrait *trait)
{
  if (self->n_conditional_traits < RUSH_MAX_CONDITIONAL_TRAITS)
    self->conditional_traits[self->n_conditional_traits++] =
        (RushConditionalTrait){ kind, amount, trait->against };
}

static void
apply_trait (RushCombatStats *self, const RushTrait *trait)
{
  static const struct
  {
    const char *id;
    RushNature nature;
  } natures[] = {
    { "mindless", RUSH_NATURE_MINDLESS },        { "fearless", RUSH_NATURE_FEARLESS },
    { "enrages", RUSH_NATURE_ENRAGES },          { "inert", RUSH_NATURE_INERT },
    { "half-healing", RUSH_NATURE_HALF_HEALED },
  };
  int bonus = CLAMP (rush_trait_bonus (trait), -RUSH_MAX_BONUS, RUSH_MAX_BONUS)
              * (trait->per_level ? self->level : 1);

  for (guint i = 0; i < G_N_ELEMENTS (natures); i++)
    if (g_str_equal (trait->id, natures[i].id))
      self->nature |= natures[i].nature;

  if (g_str_equal (trait->id, "to-hit"))
    add_conditional_trait (self, RUSH_CONDITIONAL_TRAIT_TO_HIT, bonus, trait);
  else if (g_str_equal (trait->id, "damage-bonus"))
    add_conditional_trait (self, RUSH_CONDITIONAL_TRAIT_DAMAGE, bonus, trait);
  else if (g_str_equal (trait->id, "needs-weapon"))
    add_conditional_trait (self, RUSH_CONDITIONAL_TRAIT_NEEDS_WEAPON, rush_trait_amount (trait, 1),
                           trait);
  else if (g_str_equal (trait->id, "half-damage"))
    add_conditional_trait (self, RUSH_CONDITIONAL_TRAIT_HALF_DAMAGE, 0, trait);
  else if (g_str_equal (trait->id, "immune"))
    add_conditional_trait (self, RUSH_CONDITIONAL_TRAIT_IMMUNE, 0, trait);
  else if (g_str_equal (trait->id, "regenerates"))
    self->regenerates = CLAMP (rush_trait_amount (trait, 1), 0, RUSH_MAX_HP);
  else if (g_str_equal (trait->id, "magic-resistance"))
    self->magic_resistance = rush_trait_amount (trait, 0);
  else if (g_str_equal (trait->id, "breath"))
    self->breath = trait;
  else if (g_str_equal (trait->id, "cleaves"))
    {
      self->cleaves = self->level;
      self->cleaves_up_to = rush_trait_amount (trait, 1);
    }
  else if (g_str_equal (trait->id, "missile-bonus"))
    for (int i = 0; i < self->n_strikes; i++)
      if ((self->strikes[i].sorts & RUSH_STRIKE_MISSILE) != 0)
        self->strikes[i].bonus += bonus;
}

void
rush_combat_stats_init (RushCombatStats *self, const RushRules *rules, const RushCreature *creature,
                        const RushItem *weapon)
{
  static const char *const hazards[RUSH_N_SAVE_KINDS] = { NULL,    "poison", "paralysis",
                                                          "stone", "breath", "spells" };
  g_autoptr (GPtrArray) traits = rush_creature_list_traits (rules, creature);
  int level = rush_creature_level (creature);

  *self = (RushCombatStats){
    .aac = rush_rules_flip_ac (rules, rush_creature_ac (rules, creature)),
    .level = level,
    .death_at = rush_creature_death_at (rules, creature),
    .hd = creature->monster != NULL ? creature->monster->hd : (RushHitDice){ level },
    .troops = creature->troops,
    .kinds = creature->monster != NULL ? creature->monster->kinds : NULL,
    .is_person = creature->monster == NULL,
  };
  if (rush_words_has (self->kinds, "undead"))
    self->nature |= RUSH_NATURE_UNDEAD;
  for (RushSaveKind save_kind = 0; save_kind < RUSH_N_SAVE_KINDS; save_kind++)
    self->saves[save_kind] = rush_creature_save (rules, creature, hazards[save_kind]);
  add_strikes (self, rules, creature,
               weapon != NULL ? weapon : rush_creature_weapon (rules, creature), traits);
  RUSH_EACH (const RushTrait, trait, traits)
    apply_trait (self, trait);
}

void
rush_combatant_init (RushCombatant *self, const RushRules *rules, RushCreature *creature,
                     const RushCombatStats *stats)
{
  *self = (RushCombatant){ stats, creature, creature->hp, creature->hp_max };
  if (creature->dead)
    self->state |= RUSH_STATE_DEAD;
  if (creature->hp > 0 && rush_creature_is_helpless (rules, creature))
    self->state |= RUSH_STATE_HELPLESS;
  if (rush_creature_is_gone (rules, creature))
    self->state |= RUSH_STATE_GONE;
  if (rush_creature_find_condition (creature, "enraged") != NULL)
    self->state |= RUSH_STATE_ENRAGED;
  if (creature->bound)
    self->state |= RUSH_STATE_BOUND;
  if (creature->blooded)
    self->state |= RUSH_STATE_BLOODED;
}

gboolean
rush_strike_backstab (RushStrike *strike, const RushRules *rules, const RushCreature *creature)
{
  const RushTrait *trait = rush_creature_trait (rules, creature, "backstab");
  int times = CLAMP (rush_trait_amount (trait, 1), 1, RUSH_MAX_BONUS);

  if (trait == NULL)
    return FALSE;

  /* The house rules' pair of dice becomes plain ones, all kept. */
  if (strike->damage.keep != 0)
    strike->damage.count = ABS (strike->damage.keep);
  strike->damage.keep = 0;
  strike->complex_times *= times;
  strike->damage.count = MIN (strike->damage.count * times, RUSH_MAX_DICE);
  strike->damage.bonus += CLAMP (strike->dice_bonus, -RUSH_MAX_HP, RUSH_MAX_HP) * (times - 1);
  strike->bonus += rush_trait_bonus (trait);
  return TRUE;
}

gboolean
rush_combat_stats_is_kind (const RushCombatStats *self, GStrv kinds)
{
  return kinds == NULL || rush_words_overlap (self->kinds, kinds)
         || (self->is_person && rush_words_has (kinds, "person"));
}

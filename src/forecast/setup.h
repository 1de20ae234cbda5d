/* Everyone in a forecast, with all that the rulebook says of them looked up once. It is only read
 * after that, so threads share it. */
#pragma once

#include "campaign/campaign.h"
#include "forecast/spell-supply.h"
#include "rules/fight/sequence.h"
#include "rules/fight/turning.h"

#define RUSH_HP_QUARTERS 4

enum
{
  RUSH_FRIENDS,
  RUSH_FOES,
  RUSH_N_SIDES,
};

/* Dice that are thrown without walking their tree, where they are one plain throw. */
typedef struct
{
  RushThrow throw;
  const RushDice *odd; /* Or NULL */
} RushQuickDice;

/* One size of a monster, or one member of the party. */
typedef struct RushFighterTemplate RushFighterTemplate;
struct RushFighterTemplate
{
  RushCreature *creature;
  RushCombatStats stats;
  RushCombatant fresh;
  RushQuickDice hit_dice;
  gboolean has_plain_hit_dice;
  int phase;                        /* Of its attacks; -1 if it never acts */
  int delays[RUSH_HP_QUARTERS + 1]; /* In segments, by the quarters of its hit points left */
  int undead_type;                  /* An index of the lineup's types, or -1 */
  GArray *turnings;                 /* RushTurning for each type; NULL if it cannot turn */
  RushSpellSupply spell_supply;
  RushFighterTemplate
      *drained; /* The same with a level less, if anyone drains and that is not death */
};

/* So many who take the field, each cast from one of the molds. */
typedef struct
{
  const char *name;
  GPtrArray *fighter_templates;
  int count;
  int side;
  int group;          /* Who share their morale; -1 for the party */
  gboolean is_rolled; /* Its Dexterity, and unless hp is set its hit points, for each fight */
  int hp;
} RushFighterGroup;

typedef struct
{
  const RushRules *rules;
  RushFight fight;           /* With no roller */
  GPtrArray *fighter_groups; /* The party's members, then its servitors, then the bands */
  int n_members;
  int n_groups;
  int n_undead_types; /* From the weakest */

  RushOrdering ordering;
  guint phases; /* A bit for each in which someone may act */
  int spell_phase;
  int turning_phase;
  int spell_rounds; /* Spent preparing one */
  int segments;
  gboolean acts_together; /* Everyone has a turn, and in the same phase */
  gboolean has_heavy;
  gboolean has_choosers; /* Someone who can do more than attack */
  gboolean has_regeneration;
  gboolean has_drain;

  RushQuickDice initiative;
  RushQuickDice segment_die;
  RushQuickDice dexterity;
  const RushTable *morale; /* Or NULL */
  const RushDice *breath_chance;
  int breath_uses;
  const RushDice *breath_catches;
  const RushDice *blast_catches;
} RushForecastSetup;

/* The campaign and the bands must outlive it. */
RushForecastSetup *rush_forecast_setup_new (const RushCampaign *campaign,
                                            const GPtrArray *foe_groups, gboolean rested,
                                            GError **error);
void rush_forecast_setup_free (RushForecastSetup *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushForecastSetup, rush_forecast_setup_free)

int rush_forecast_setup_count (const RushForecastSetup *self);

static inline int
rush_quick_dice_roll (const RushQuickDice *self, RushRoller *roller)
{
  int total = self->throw.bonus;

  if (G_UNLIKELY (self->odd != NULL))
    return rush_dice_roll (self->odd, roller, NULL);
  for (int i = 0; i < self->throw.count; i++)
    total += rush_roller_die (roller, self->throw.sides);
  return total;
}

/* Casts a spell in the campaign, and takes what it costs from the caster. */
#pragma once

#include "play/play.h"
#include "rules/creature/ready-spells.h"

typedef enum
{
  RUSH_SOURCE_ANY, /* Memory if possible, and else the staff or holy symbol */
  RUSH_SOURCE_MIND,
  RUSH_SOURCE_VESSEL,
  RUSH_SOURCE_SCROLL, /* Or anything else that costs no slot */
} RushSpellSource;

typedef struct
{
  RushCreature *caster;
  const RushSpell *spell;
  RushSpellSource source;
  const char *version;      /* The version of a missile spell; or NULL */
  const GPtrArray *targets; /* RushCreature; or NULL for the spell's default targets */

  /* rush_cast_resolve() fills these in. */
  int level;
  RushOvercast overcast;
} RushCast;

/* Finds where the spell comes from and what it risks, or fails with why it cannot be cast. */
gboolean rush_cast_resolve (RushCast *self, const RushRules *rules, GError **error);

/* Returns a note to show before a cast, such as its risk, or NULL if there is none. */
char *rush_cast_describe (const RushCast *self, const RushRules *rules);

/* Returns a sentence that gives the chances of failure and of death. */
char *rush_overcast_describe (RushOvercast overcast, const RushRules *rules,
                              const RushCreature *caster);

gboolean rush_play_cast (RushPlay *play, RushCast *cast, GError **error);

/* Declares @spell, so that any wound before it is cast loses it. NULL takes a declaration back. */
gboolean rush_play_declare (RushPlay *play, RushCreature *caster, const RushSpell *spell,
                            GError **error);

/* Undoes any death, and the doom of overcasting. */
gboolean rush_play_wish (RushPlay *play, RushCreature *creature, GError **error);

/* Logs that each doom has stopped or runs again, after the overcasting rule was switched. */
void rush_play_report_dooms (RushPlay *play);

/* Fails if the rules in force leave the spell out. */
gboolean rush_spell_check_in_force (const RushRules *rules, const RushSpell *spell, GError **error);

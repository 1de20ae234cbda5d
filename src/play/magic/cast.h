/* Casting a spell at the table, and what it costs the caster. */
#pragma once

#include "play/play.h"
#include "rules/creature/ready-spells.h"

typedef enum
{
  RUSH_SOURCE_ANY, /* The mind if it can, else the staff or symbol */
  RUSH_SOURCE_MIND,
  RUSH_SOURCE_VESSEL,
  RUSH_SOURCE_SCROLL, /* Or anything else that costs no slot */
} RushSource;

typedef struct
{
  RushCreature *caster;
  const RushSpell *spell;
  RushSource source;
  const char *version;      /* Of a missile; or NULL */
  const GPtrArray *targets; /* NULL for those that the spell suggests, if any */

  /* Worked out by rush_cast_settle(). */
  int level;
  RushOvercast overcast;
} RushCast;

/* Finds where the spell comes from and what it risks, or fails with why it cannot be cast. */
gboolean rush_cast_settle (RushCast *self, const RushRules *rules, GError **error);

/* What to know before a settled cast; or NULL. */
char *rush_cast_describe (const RushCast *self, const RushRules *rules);

/* The chances of failure and of death, as a sentence. */
char *rush_overcast_describe (RushOvercast overcast, const RushRules *rules,
                              const RushCreature *caster);

gboolean rush_play_cast (RushPlay *play, RushCast *cast, GError **error);

/* From now until it is cast, any wound loses the spell. NULL takes a declaration back. */
gboolean rush_play_declare (RushPlay *play, RushCreature *caster, const RushSpell *spell,
                            GError **error);

/* Undoes any death, and the doom of overcasting. */
gboolean rush_play_wish (RushPlay *play, RushCreature *creature, GError **error);

/* Says of each doom that it has stopped or runs again, as the switch now has it. */
void rush_play_report_dooms (RushPlay *play);

/* Fails if a switch has put the spell away. */
gboolean rush_spell_check_in_force (const RushRules *rules, const RushSpell *spell, GError **error);

/* The columns of a class's tables that no other rule reads, such as a thief's skills. */
#pragma once

#include "rules/creature/creature.h"

/* Its texts belong to the rulebook. */
typedef struct
{
  const char *id;
  const char *title;
  const char *written_title; /* Untranslated, for commands */
  const char *text;          /* As the class's table has it */
  int figure;                /* With the bonus */
  int bonus;                 /* For race */
  int out_of;                /* The figure is a chance in so many; 0 if it is not rolled */
} RushSkill;

/* RushSkill, in a list that owns them. */
GPtrArray *rush_creature_list_skills (const RushRules *rules, const RushCreature *creature);

/* Its figure, as the sheet shows it. */
char *rush_skill_to_string (const RushSkill *self);

/* A skill is a column of a class's tables that no other rule reads, such as a thief's chances. */
#pragma once

#include "rules/creature/creature.h"

/* The rulebook owns the strings. */
typedef struct
{
  const char *id;
  const char *title;
  const char *written_title; /* Untranslated, for commands */
  const char *text;          /* As the class's table has it */
  int number;                /* With the bonus */
  int bonus;                 /* For race */
  int out_of;                /* The number is a chance in so many; 0 if it is not rolled */
} RushSkill;

/* Returns the creature's RushSkill. The caller frees the array, which owns them. */
GPtrArray *rush_creature_list_skills (const RushRules *rules, const RushCreature *creature);

/* Returns the skill's value as the sheet shows it. */
char *rush_skill_to_string (const RushSkill *self);

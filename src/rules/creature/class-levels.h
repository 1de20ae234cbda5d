/* What a creature's classes and attribute scores give it. */
#pragma once

#include "rules/creature/creature.h"

/* These give NULL for a class or race that has gone from the rulebook. */
const RushClass *rush_class_level_class (const RushRules *rules, const RushClassLevel *class_level);
const RushRace *rush_creature_race (const RushRules *rules, const RushCreature *creature);

/* The first class that it adventures in; NULL for a monster with a stat block. */
RushClassLevel *rush_creature_class_level (const RushCreature *creature);

/* Its progress in that class, and the last class that it left for another; or NULL. */
RushClassLevel *rush_creature_find_class_level (const RushCreature *creature, const char *class_id);
RushClassLevel *rush_creature_former_class_level (const RushCreature *creature);

/* Whether it is neither set aside nor left behind, and how many of a creature's are so. */
gboolean rush_class_level_earns (const RushClassLevel *class_level);
int rush_creature_count_earning (const RushCreature *creature);

/* Sets every other class aside. */
void rush_creature_adventure_as (RushCreature *creature, const RushClassLevel *class_level);

/* Translated; or as it is recorded, if the tables lack it. NULL if it has none. */
const char *rush_class_level_title (const RushRules *rules, const RushClassLevel *class_level);
const char *rush_creature_race_title (const RushRules *rules, const RushCreature *creature);
const char *rush_creature_alignment_title (const RushRules *rules, const RushCreature *creature);

/* The table of alignments in force; or NULL. */
const RushTable *rush_rules_alignments (const RushRules *rules);

/* The class's own table of levels. */
const RushTable *rush_class_level_table (const RushRules *rules, const RushClass *class);
int rush_class_top_level (const RushRules *rules, const RushClass *class);

/* From the first table in force that has that column and level; NULL if none has. */
const RushCell *rush_class_cell (const RushRules *rules, const RushClass *class, int level,
                                 const char *column);

/* The cell with the highest, or the lowest, number among its classes; NULL if none has one. */
const RushCell *rush_creature_highest (const RushRules *rules, const RushCreature *creature,
                                       const char *column);
const RushCell *rush_creature_lowest (const RushRules *rules, const RushCreature *creature,
                                      const char *column);

/* The tables of attribute scores in force. The list does not own them. */
GPtrArray *rush_rules_list_score_tables (const RushRules *rules);

/* What a score gives in a column such as "dex-armor"; 0 if no table in force has it. */
int rush_score_value (const RushRules *rules, const char *column, int score);

/* The same for the attribute that the column starts with. Always 0 for a stat block. */
int rush_creature_score_value (const RushRules *rules, const RushCreature *creature,
                               const char *column);

/* From class level or hit dice, and any change by hand. */
int rush_creature_attack_bonus (const RushRules *rules, const RushCreature *creature);

/* The roll that hits armor class zero. */
int rush_creature_hacz (const RushRules *rules, const RushCreature *creature);

/* A column of "monster-levels" at its hit dice, or at its level. */
int rush_creature_monster_value (const RushRules *rules, const RushCreature *creature,
                                 const char *column);

/* "Fighter 3 / Thief 2", or with @brief "Ftr 3/Thf 2"; for a stat block, its hit dice. */
char *rush_creature_describe_classes (const RushRules *rules, const RushCreature *creature,
                                      gboolean brief);

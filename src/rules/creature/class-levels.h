/* This module looks up what a creature's classes and attribute scores give it. */
#pragma once

#include "rules/creature/creature.h"

/* These give NULL for a class or race that has gone from the rulebook. */
const RushClass *rush_class_level_class (const RushRules *rules, const RushClassLevel *class_level);
const RushRace *rush_creature_race (const RushRules *rules, const RushCreature *creature);

/* Returns the first class that the creature adventures in, or NULL if it has a stat block. */
RushClassLevel *rush_creature_class_level (const RushCreature *creature);

/* These return its progress in one class, and in the last class that it left, or NULL. */
RushClassLevel *rush_creature_find_class_level (const RushCreature *creature, const char *class_id);
RushClassLevel *rush_creature_former_class_level (const RushCreature *creature);

/* A class earns experience unless it is set aside or former. */
gboolean rush_class_level_earns (const RushClassLevel *class_level);
int rush_creature_count_earning (const RushCreature *creature);

/* Sets every other class aside. */
void rush_creature_adventure_as (RushCreature *creature, const RushClassLevel *class_level);

/* These return a translated title, the recorded id if the tables lack it, or NULL if unset. */
const char *rush_class_level_title (const RushRules *rules, const RushClassLevel *class_level);
const char *rush_creature_race_title (const RushRules *rules, const RushCreature *creature);
const char *rush_creature_alignment_title (const RushRules *rules, const RushCreature *creature);

/* Returns the table of alignments in force, or NULL. */
const RushTable *rush_rules_alignments (const RushRules *rules);

int rush_class_top_level (const RushRules *rules, const RushClass *class);

/* Returns the cell from the class's first table in force with that column and level, or NULL. */
const RushCell *rush_class_cell (const RushRules *rules, const RushClass *class, int level,
                                 const char *column);

/* These return the cell with the highest or lowest number among the creature's classes, or NULL. */
const RushCell *rush_creature_highest (const RushRules *rules, const RushCreature *creature,
                                       const char *column);
const RushCell *rush_creature_lowest (const RushRules *rules, const RushCreature *creature,
                                      const char *column);

/* Returns each RushTable of attribute scores in force. The caller frees only the array. */
GPtrArray *rush_rules_list_score_tables (const RushRules *rules);

/* Returns what a score gives in a column such as "dex-armor", or 0 if no table in force has it. */
int rush_score_value (const RushRules *rules, const char *column, int score);

/* Looks up the creature's score in the attribute that @column starts with. A stat block gets 0. */
int rush_creature_score_value (const RushRules *rules, const RushCreature *creature,
                               const char *column);

/* Returns the bonus from class level or hit dice, plus any change made by hand. */
int rush_creature_attack_bonus (const RushRules *rules, const RushCreature *creature);

/* Returns the roll that the creature needs to hit armor class zero. */
int rush_creature_hacz (const RushRules *rules, const RushCreature *creature);

/* Looks up a column of "monster-levels" at the creature's hit dice or level. */
int rush_creature_monster_value (const RushRules *rules, const RushCreature *creature,
                                 const char *column);

/* Returns "Fighter 3 / Thief 2", or with @brief "Ftr 3/Thf 2". A stat block gives its hit dice. */
char *rush_creature_describe_classes (const RushRules *rules, const RushCreature *creature,
                                      gboolean brief);

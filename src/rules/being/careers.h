/* What a being's classes and attribute scores give it. */
#pragma once

#include "rules/being/being.h"

/* These give NULL for a class or race that has gone from the rulebook. */
const RushClass *rush_career_class (const RushRules *rules, const RushCareer *career);
const RushRace *rush_being_race (const RushRules *rules, const RushBeing *being);

/* The first class that it adventures in; NULL for a monster with a stat block. */
RushCareer *rush_being_career (const RushBeing *being);

/* Its progress in that class, and the last class that it left for another; or NULL. */
RushCareer *rush_being_find_career (const RushBeing *being, const char *class_id);
RushCareer *rush_being_former_career (const RushBeing *being);

/* Whether it is neither set aside nor left behind, and how many of a being's are so. */
gboolean rush_career_earns (const RushCareer *career);
int rush_being_count_earning (const RushBeing *being);

/* Sets every other class aside. */
void rush_being_adventure_as (RushBeing *being, const RushCareer *career);

/* Translated; or as it is recorded, if the tables lack it. NULL if it has none. */
const char *rush_career_title (const RushRules *rules, const RushCareer *career);
const char *rush_being_race_title (const RushRules *rules, const RushBeing *being);
const char *rush_being_alignment_title (const RushRules *rules, const RushBeing *being);

/* The table of alignments in force; or NULL. */
const RushTable *rush_rules_alignments (const RushRules *rules);

/* The class's own table of levels. */
const RushTable *rush_class_levels (const RushRules *rules, const RushClass *class);
int rush_class_top_level (const RushRules *rules, const RushClass *class);

/* From the first table in force that has that column and level; NULL if none has. */
const RushCell *rush_class_figure (const RushRules *rules, const RushClass *class, int level,
                                   const char *column);

/* The cell with the highest, or the lowest, number among its classes; NULL if none has one. */
const RushCell *rush_being_highest (const RushRules *rules, const RushBeing *being,
                                    const char *column);
const RushCell *rush_being_lowest (const RushRules *rules, const RushBeing *being,
                                   const char *column);

/* The tables of attribute scores in force. The list does not own them. */
GPtrArray *rush_rules_list_score_tables (const RushRules *rules);

/* What a score gives in a column such as "dex-armor"; 0 if no table in force has it. */
int rush_score_figure (const RushRules *rules, const char *column, int score);

/* The same for the attribute that the column starts with. Always 0 for a stat block. */
int rush_being_score_figure (const RushRules *rules, const RushBeing *being, const char *column);

/* From class level or hit dice, and any change by hand. */
int rush_being_attack_bonus (const RushRules *rules, const RushBeing *being);

/* The roll that hits armor class zero. */
int rush_being_hacz (const RushRules *rules, const RushBeing *being);

/* A column of "monster-levels" at its hit dice, or at its level. */
int rush_being_monster_figure (const RushRules *rules, const RushBeing *being, const char *column);

/* "Fighter 3 / Thief 2", or with @brief "Ftr 3/Thf 2"; for a stat block, its hit dice. */
char *rush_being_describe_careers (const RushRules *rules, const RushBeing *being, gboolean brief);

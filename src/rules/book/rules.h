/* The rules in force: a rulebook, and how a campaign has set its switches. */
#pragma once

#include "rules/book/rulebook.h"

typedef struct
{
  RushRulebook *book;
  GStrv settings; /* Such as "saves=five" */
} RushRules;

/* A switch that is not set, or is set to a value that this game lacks or goes without, has its
 * first value. An unknown switch is "off". */
const char *rush_rules_get (const RushRules *self, const char *switch_id);
gboolean rush_rules_is (const RushRules *self, const char *switch_id, const char *value);
gboolean rush_rules_on (const RushRules *self, const char *switch_id); /* Anything but "off" */
void rush_rules_set (RushRules *self, const char *switch_id, const char *value);

/* Why this game goes without that value, translated; NULL if it applies. */
const char *rush_rules_why_not (const RushRules *self, const char *switch_id, const char *value);

/* Whether a "when" holds. */
gboolean rush_rules_allow (const RushRules *self, GStrv when);

/* In force or not; NULL if the game lacks it. */
const RushTable *rush_rules_table (const RushRules *self, const char *id);

/* A figure as dice, which are the constant 0 if the game lacks it, and as the most they give. */
const RushDice *rush_rules_dice (const RushRules *self, const char *figure_id);
int rush_rules_number (const RushRules *self, const char *figure_id);

/* The last of @traits with that id which is in force at @level; or NULL. */
const RushTrait *rush_rules_trait (const RushRules *self, const GPtrArray *traits, const char *id,
                                   int level);

/* A trait as the referee reads it: its own text, or else its ability's title and its figures. */
char *rush_rules_describe_trait (const RushRules *self, const RushTrait *trait);

/* A paragraph of @entry, translated and with each {figure} filled in. */
char *rush_rules_paragraph (const RushRules *self, const RushEntry *entry,
                            const RushParagraph *paragraph);

/* Whether every switch is as @preset would set it. */
gboolean rush_rules_match_preset (const RushRules *self, const RushPreset *preset);

/* A monster to start from: of one hit die, and unarmored. */
RushMonster *rush_monster_new_blank (const RushRules *rules);

/* Descending to ascending, or back. */
int rush_rules_flip_ac (const RushRules *self, int ac);

/* The one formatter of armor class: "6 [13]", "6" or "13" for a descending 6. */
char *rush_rules_format_ac (const RushRules *self, int ac);

/* A cell as the referee reads it; "" if it is empty. */
char *rush_rules_format_cell (const RushRules *self, const RushTable *table, const RushRow *row,
                              guint column);

/* "2 in 6", or "85%". */
char *rush_format_out_of (int chances, int out_of);

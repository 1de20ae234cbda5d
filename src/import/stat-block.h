/* This header declares the steps that turn a stat block's text into a monster. */
#pragma once

#include "import/plain.h"
#include "import/reader.h"

typedef enum
{
  RUSH_STAT_HD,
  RUSH_STAT_AC,
  RUSH_STAT_AAC,
  RUSH_STAT_HP,
  RUSH_STAT_ATTACKS,
  RUSH_STAT_DAMAGE,
  RUSH_STAT_MOVE,
  RUSH_STAT_SAVE,
  RUSH_STAT_CHALLENGE,
  RUSH_STAT_XP,
  RUSH_STAT_SPECIAL,
  RUSH_STAT_OTHER, /* Morale, alignment and the like, which are kept as text */
} RushStat;

/* This gives a label's place in a text, in bytes. */
typedef struct
{
  RushStat stat;
  gsize start;
  gsize value;
} RushLabel;

/* Returns every RushLabel of plain @text, in order. The caller frees the array. */
GArray *rush_labels_find (const char *text);

/* Returns whether all of @text is one label, as the heading of a column is. */
gboolean rush_label_parse (const char *text, RushStat *stat);

#define RUSH_MAX_NAME_BYTES 70
#define RUSH_MAX_FIELDS 24

/* These are the stats that every block needs, and those that it may have more than once. */
#define RUSH_ANCHOR_STATS (1U << RUSH_STAT_HD | 1U << RUSH_STAT_AC)
#define RUSH_REPEATABLE_STATS (1U << RUSH_STAT_OTHER | 1U << RUSH_STAT_SPECIAL)

/* This gives a stat block's place, by its labels and in bytes. It ends where the next starts. */
typedef struct
{
  guint first_label;
  guint end_label;
  gsize start;
  gsize heading; /* A line further up that has the name too; or else the same as name */
  gsize name;
  gsize name_end;
} RushBlockPlace;

/* Returns every RushBlockPlace of @text, in order. The caller frees the array. */
GArray *rush_blocks_find (const char *text, const GArray *labels);

typedef struct
{
  RushImport *import;
  const RushRules *rules;
  RushMonster *monster;
  RushImportExtra extra;
  char *values[RUSH_STAT_OTHER]; /* One line each, with plain hyphens; or NULL */
  GString *kept;                 /* Fields that have no place in a monster */
} RushStatBlock;

/* Keeps a field as text. */
void rush_stat_block_keep (RushStatBlock *self, const char *label, const char *value);

void rush_stat_block_read_numbers (RushStatBlock *self);
void rush_stat_block_read_attacks (RushStatBlock *self);
void rush_stat_block_read_specials (RushStatBlock *self);

/* Gives @attack the traits, such as poison, that @text names. Returns whether there were any. */
gboolean rush_attack_read_hit_effects (RushAttack *attack, const RushRules *rules,
                                       const char *text);

/* Returns the trait with that id, added if need be, and gives it @text. @traits owns it. */
RushTrait *rush_traits_put (GPtrArray *traits, const char *id, const char *text);

/* Returns new dice for the first damage in @text, or NULL. A range counts: "2-8" is 2d4. */
RushDice *rush_damage_find (const char *text, gsize *start, gsize *end);

/* Returns a new list of @text's pieces, cut just before each match of @pattern outside brackets. */
GStrv rush_text_cut (const char *text, const char *pattern);

/* What every entry of a rulebook has. docs/table-format.md describes the fields. */
#pragma once

#include "base/dice/dice.h"
#include "base/record/record.h"

typedef enum
{
  RUSH_KIND_TABLE,
  RUSH_KIND_CARD,
  RUSH_KIND_MONSTER,
  RUSH_KIND_SPELL,
  RUSH_KIND_CLASS,
  RUSH_KIND_RACE,
  RUSH_KIND_ABILITY,
  RUSH_KIND_FIGURE,
  RUSH_KIND_SWITCH,
  RUSH_KIND_PRESET,
  RUSH_KIND_GAME,
  RUSH_KIND_TAB,
  RUSH_N_KINDS,
} RushKind;

typedef struct
{
  RushRecord record;
  char *text;
  gboolean ruling;
  GStrv when;
} RushParagraph;

typedef enum
{
  RUSH_TRAIT_SAVE_USUAL, /* Left out */
  RUSH_TRAIT_SAVE_NEGATES,
  RUSH_TRAIT_SAVE_HALF,
  RUSH_TRAIT_SAVE_NONE,
} RushTraitSave;

/* A special ability with its parameters. */
typedef struct
{
  RushRecord record;
  char *id;
  char *text;
  GStrv when;
  int level;
  RushDice *amount;
  RushDice *lasts;
  int bonus; /* RUSH_UNSET if left out */
  gboolean per_level;
  GStrv against;
  char *table;
  RushTraitSave save;
} RushTrait;

/* Cards and abilities are just this, each with a shape of its own. */
typedef struct
{
  RushRecord record;
  char *id;
  char *title;
  char *aliases;
  char *tab;
  int order;
  GStrv when;
  gboolean hidden;
  GPtrArray *paragraphs;
  GPtrArray *traits;

  /* Not fields: the loader sets them. */
  char *file;
  gboolean shipped;
  gboolean replaces_shipped;
  gboolean carried; /* It is a campaign's copy of one of the user's own entries */
} RushEntry;

RUSH_DECLARE_RECORD (RushParagraph, rush_paragraph)
RUSH_DECLARE_RECORD (RushTrait, rush_trait)
RUSH_DECLARE_RECORD (RushEntry, rush_entry)

#define RUSH_ENTRY(record) ((const RushEntry *) (record))

/* A kind's shape is named as its element, such as "table". */
const RushRecordType *rush_kind_type (RushKind kind);
gboolean rush_kind_parse (const char *name, RushKind *kind);
RushKind rush_entry_kind (const RushEntry *self);

/* A copy to edit or to write, without what sealing worked out. */
RushEntry *rush_entry_copy_source (const RushEntry *self);

/* Whether it is an entry of the user's own that the rules read though nothing names it, such as a
 * figure or the replacement of a shipped table. */
gboolean rush_entry_changes_rules (const RushEntry *self);

/* For sorting an array of entries by their "order". */
int rush_entries_compare (gconstpointer a, gconstpointer b);

/* Any @text of this entry as the referee reads it: translated if it is shipped. "" for NULL. */
const char *rush_entry_translate (const RushEntry *self, const char *text);

/* The translated title, or else the id. */
const char *rush_entry_title (const RushEntry *self);

/* The same untranslated, which is what a campaign records. */
const char *rush_entry_written_title (const RushEntry *self);

/* The last of @traits with that id, whatever its level and switches; or NULL. */
const RushTrait *rush_traits_find (const GPtrArray *traits, const char *id);

/* The most that its amount can be, or @otherwise if there is no trait or no amount. */
int rush_trait_amount (const RushTrait *self, int otherwise);

/* 0 if there is no trait or no bonus. */
int rush_trait_bonus (const RushTrait *self);

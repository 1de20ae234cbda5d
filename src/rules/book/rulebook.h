/* Every entry of one game. Immutable once sealed, so a reload never races a worker. */
#pragma once

#include "rules/book/class.h"
#include "rules/book/game.h"
#include "rules/book/monster.h"
#include "rules/book/spell.h"
#include "rules/book/table.h"

/* The tab of the user's tables and cards that name no other. */
#define RUSH_OWN_TAB "mine"

typedef struct RushRulebook RushRulebook;

typedef struct
{
  char *file;
  int line;
  char *message;
} RushFault;

RushRulebook *rush_rulebook_new (const char *game_id);
RushRulebook *rush_rulebook_ref (RushRulebook *self);
void rush_rulebook_unref (RushRulebook *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushRulebook, rush_rulebook_unref)

/* Takes @entry, which replaces an earlier one of its kind and id unless it turns out faulty. */
void rush_rulebook_add (RushRulebook *self, RushEntry *entry);

/* Adds copies of the @entries that a campaign carries. Each replaces only a shipped entry, so it
 * serves where the user's files have no sound one of that kind and id. */
void rush_rulebook_add_carried (RushRulebook *self, const GPtrArray *entries);

/* Those entries as they were given, whether they serve or not. The rulebook owns the list. */
const GPtrArray *rush_rulebook_carried (const RushRulebook *self);

/* Returns the carried entries that are in force and change the rules, in a list that does not own
 * them. */
GPtrArray *rush_rulebook_list_carried_rules (const RushRulebook *self);

void rush_rulebook_add_fault (RushRulebook *self, const char *file, int line, const char *message);

/* Notes an entry that could not be read, so that those which link to it are not blamed too. */
void rush_rulebook_leave_out (RushRulebook *self, RushKind kind, const char *id);

/* Checks every entry, leaves the faulty ones out, and works out the views. */
void rush_rulebook_seal (RushRulebook *self);

const char *rush_rulebook_game_id (const RushRulebook *self);
const GPtrArray *rush_rulebook_faults (const RushRulebook *self);

/* In the order read; a replacement keeps the place of what it replaced. */
const GPtrArray *rush_rulebook_list (const RushRulebook *self, RushKind kind);

/* The entry, as its kind's own type, in force or not. NULL if there is none, or @id is NULL. A link
 * may name an entry that was left out as faulty. */
gconstpointer rush_rulebook_find (const RushRulebook *self, RushKind kind, const char *id);

/* Whether any file has such an entry, even a faulty one. */
gboolean rush_rulebook_knows (const RushRulebook *self, RushKind kind, const char *id);

/* The first table with the trait "goods" that has a row with that id; or NULL. */
const RushTable *rush_rulebook_find_goods (const RushRulebook *self, const char *id);

/* The other games lend their monsters. Whoever loads the rulebook
 * supplies their rulebooks, which are asked for once, when first needed. */
typedef GPtrArray *(*RushOtherGamesFunc) (const RushRulebook *self);
void rush_rulebook_set_other_games (RushRulebook *self, RushOtherGamesFunc load);
const GPtrArray *rush_rulebook_other_games (const RushRulebook *self);

RushFault *rush_fault_new (const char *file, int line, const char *message);
void rush_fault_free (RushFault *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushFault, rush_fault_free)

/* "file:line: message" */
char *rush_fault_to_string (const RushFault *self);

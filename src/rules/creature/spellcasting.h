/* How a creature comes by its spells: its lists, its book, and its staff or holy symbol. */
#pragma once

#include "rules/creature/slots.h"

/* One spell list that one of its classes casts from. */
typedef struct
{
  char *list;
  int level; /* In that class */
  int top;   /* The highest spell level that it has a slot for; 0 for none yet */
  gboolean has_book;
  gboolean works_miracles;
  gboolean overcasts;
} RushSpellcasting;

typedef enum
{
  RUSH_VESSEL_NONE,
  RUSH_VESSEL_STAFF,
  RUSH_VESSEL_SYMBOL,
} RushVesselKind;

/* Counted in spell levels. */
typedef struct
{
  RushVesselKind kind;
  int capacity;
  int load;
  gboolean in_hand; /* There is one, and it is neither lost nor dropped */
} RushVessel;

/* The odds of casting a spell above one's level. All are 0 for any other spell. */
typedef struct
{
  int gap;
  int percent; /* Of failure */
  gboolean deadly;
  int spell_level;
} RushOvercast;

/* Empty for whoever will never cast. */
GPtrArray *rush_creature_list_spellcastings (const RushRules *rules, const RushCreature *creature);
const RushSpellcasting *rush_spellcastings_find (const GPtrArray *spellcastings, const char *list);

/* The spells in force on that list, lowest first. The list does not own them. */
GPtrArray *rush_spellcasting_list_spells (const RushRules *rules,
                                          const RushSpellcasting *spellcasting);

/* @spellcasting may be NULL. */
RushOvercast rush_spellcasting_overcast (const RushRules *rules,
                                         const RushSpellcasting *spellcasting,
                                         const RushSpell *spell);

/* From 0 to 1: certain with a deadly gap, and else by the damage of a success. */
double rush_overcast_death_chance (RushOvercast self, const RushRules *rules,
                                   const RushCreature *caster);

/* The last with that id which is in force; or NULL. */
const RushTrait *rush_spell_trait (const RushRules *rules, const RushSpell *spell, const char *id);

/* NULL if the spell has gone from the rulebook, or a switch has put it away. */
const RushSpell *rush_held_spell_find (const RushRules *rules, const RushHeldSpell *held);

RushVessel rush_creature_vessel (const RushRules *rules, const RushCreature *creature);

/* Whether @item is of the sort that @vessel is, as a staff or a wooden holy symbol. */
gboolean rush_vessel_is_item (RushVessel vessel, const RushRules *rules, const RushItem *item);

/* Returns the first such item that @creature carries, or NULL. A sheet need not list one. */
RushItem *rush_creature_find_vessel_item (const RushRules *rules, const RushCreature *creature);

/* "Staff" or "Holy symbol", and the word that commands use. */
const char *rush_vessel_title (RushVessel vessel);
const char *rush_vessel_id (RushVessel vessel);

/* Whether the spell is of a sort that it takes, whether or not there is room. */
gboolean rush_vessel_takes (RushVessel vessel, const RushRules *rules, const RushSpell *spell);

/* Fills what room there is, at no cost. Returns how many spells went in. */
int rush_creature_fill_vessel (const RushRules *rules, RushCreature *creature);

/* Gives a new caster a first book and a full staff or symbol. It memorizes nothing. */
void rush_creature_grant_first_spells (const RushRules *rules, RushCreature *creature);

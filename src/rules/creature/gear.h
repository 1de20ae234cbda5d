/* Items, and the armor class, load and movement that follow from them. */
#pragma once

#include "rules/creature/creature.h"

/* A row of a table with the trait "goods". Both are NULL for an item on no list. */
typedef struct
{
  const RushTable *table;
  const RushRow *row;
} RushGoods;

/* The tables of goods in force. The list does not own them. */
GPtrArray *rush_goods_list_tables (const RushRules *rules);

/* In force or not, so that a switch takes nothing from a character. */
RushGoods rush_goods_find (const RushRules *rules, const char *id);

/* The decimal number that a cell such as "0.5" or "2 gp" starts with; 0 if there is none. */
double rush_goods_decimal (RushGoods goods, const char *column);

/* How many are sold together. */
int rush_goods_bundle (const RushRules *rules, RushGoods goods);

/* Of @count pieces, in gold; less than 0 if they are not for sale. */
double rush_goods_price (const RushRules *rules, RushGoods goods, int count);

/* To the nearest copper piece. */
double rush_gold_round (const RushRules *rules, double gold);

RushItem *rush_item_new (RushGoods goods, int count);

/* "Long sword +1" */
char *rush_item_title (const RushRules *rules, const RushItem *item);

const RushTrait *rush_item_trait (const RushRules *rules, const RushItem *item, const char *id);
const RushDice *rush_item_damage (const RushRules *rules, const RushItem *item);
gboolean rush_item_is_weapon (const RushRules *rules, const RushItem *item);
gboolean rush_item_is_missile (const RushRules *rules, const RushItem *item);
gboolean rush_item_is_silver (const RushRules *rules, const RushItem *item);

/* How much it improves armor class, magic aside; 0 for anything but armor and shields. */
int rush_item_armor (const RushRules *rules, const RushItem *item);

/* Of the whole stack, in pounds; 0 for small gear. */
double rush_item_weight (const RushRules *rules, const RushItem *item);

/* Its magic bonus now. */
int rush_item_bonus (const RushRules *rules, const RushItem *item);

RushItem *rush_creature_find_item (const RushCreature *creature, const char *id);

/* The weapon in its hand; or NULL. */
RushItem *rush_creature_weapon (const RushRules *rules, const RushCreature *creature);

/* The stack that @weapon shoots from next, which is empty only if all are; or NULL. */
RushItem *rush_creature_ammunition (const RushRules *rules, const RushCreature *creature,
                                    const RushItem *weapon);

/* Takes @item, stacks it with any like it, and returns the stack. */
RushItem *rush_creature_take (RushCreature *creature, RushItem *item);

/* Wields or wears @item, in place of the weapon, armor, shield or ammunition in use. */
void rush_creature_equip (const RushRules *rules, RushCreature *creature, RushItem *item);

/* Equips @item unless it is no weapon, armor or shield, or another of its sort is in use. */
void rush_creature_equip_if_free (const RushRules *rules, RushCreature *creature, RushItem *item);

/* Whether both hold a weapon, so that a shield does no good. */
gboolean rush_creature_hands_are_full (const RushRules *rules, const RushCreature *creature);

/* Descending. */
int rush_creature_ac (const RushRules *rules, const RushCreature *creature);
int rush_creature_explain_ac (const RushRules *rules, const RushCreature *creature,
                              GString *breakdown);

/* Pounds carried, and the rate of movement under them. */
double rush_creature_load (const RushRules *rules, const RushCreature *creature);
double rush_creature_explain_load (const RushRules *rules, const RushCreature *creature,
                                   GString *breakdown);
int rush_creature_move (const RushRules *rules, const RushCreature *creature);

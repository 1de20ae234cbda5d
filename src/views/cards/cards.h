/* Rulebook entries as the cards that the screen, the projector and paper show. */
#pragma once

#include "rules/book/rules.h"
#include "scene/card.h"

/* A table, rule card, monster, spell, class or race under @rules, in force or not. Any other entry
 * gives its title and paragraphs. A table's card has it as rush_card_table(), row for row. */
RushCard *rush_entry_card (const RushRules *rules, const RushEntry *entry);

/* Adds @table as it is displayed: its key, if its rows have one, then each column not hidden. */
void rush_card_add_table (RushCard *card, const RushRules *rules, const RushTable *table);

/* Where one of @table's columns is among those displayed, or -1 if it is hidden. */
int rush_table_shown_column (const RushTable *table, guint column);

/* Adds a bar plot of exact odds. Adds nothing if they are too many to work out. */
void rush_card_add_odds (RushCard *card, const char *caption, const RushDice *dice);

/* "2 × Claw (1d3) · Paralysis" */
char *rush_attack_describe (const RushRules *rules, const RushMonster *monster,
                            const RushAttack *attack);

/* A character's attributes, and what they fight and save with. */
#include <glib/gi18n.h>

#include "campaign/sheet-parts.h"
#include "rules/being/careers.h"
#include "rules/being/gear.h"
#include "rules/being/hit-points.h"
#include "rules/being/sanity.h"
#include "rules/being/saves.h"
#include "rules/being/traits.h"
#include "rules/being/working.h"
#include "rules/fight/combatant.h"
#include "rules/language.h"
#include "rules/words.h"

/* Whether a column of a table of scores gives this being anything. */
static gboolean
applies (const RushRules *rules, const RushBeing *being, const RushColumn *column,
         const RushCell *cell)
{
  if (g_str_equal (column->id, "str-to-hit") || g_str_equal (column->id, "str-damage"))
    return rush_being_strength_bonus (rules, being, column->id) != 0;
  return cell != NULL && !column->hidden && (cell->number != 0 || column->type == RUSH_COLUMN_TEXT);
}

static void
note_gifts (GString *working, const RushRules *rules, const RushBeing *being,
            RushAttribute attribute, const RushTable *table, GStrv *seen)
{
  const RushRow *row = rush_table_row_near (table, being->scores[attribute]);
  RushAttribute own;

  RUSH_EACH (const RushColumn, column, table->columns)
    if (rush_attribute_parse (column->id, &own) && own == attribute
        && !rush_words_has (*seen, column->id))
      {
        rush_words_add (seen, column->id);
        if (applies (rules, being, column, rush_table_cell (table, row, column->id)))
          {
            g_autofree char *text = rush_rules_format_cell (rules, table, row, column_index);

            rush_working_note (working, "%s: %s",
                               rush_entry_translate (&table->entry, column->title), text);
          }
      }
}

void
rush_sheet_add_attributes (RushSheet *sheet, const RushRules *rules, const RushBeing *being)
{
  RushSheetPart *part = rush_sheet_add_part (sheet, _ ("Attributes"));
  g_autoptr (GPtrArray) tables = rush_rules_list_score_tables (rules);

  for (RushAttribute each = 0; each < RUSH_N_ATTRIBUTES; each++)
    {
      g_autoptr (GString) working = g_string_new (NULL);
      g_autofree char *score = g_strdup_printf ("%d", being->scores[each]);
      int bonus = rush_score_figure (rules, "bonus", being->scores[each]);
      g_auto (GStrv) seen = NULL;
      RushSheetLine *line;

      RUSH_EACH (const RushTable, table, tables)
        note_gifts (working, rules, being, each, table, &seen);
      line = rush_sheet_part_add (part, rush_attribute_title (each), working->str,
                                  bonus != 0 ? "%s (%s%d)" : "%s", score, bonus < 0 ? "−" : "+",
                                  ABS (bonus));
      rush_sheet_line_edits (line, being, rush_attribute_id (each), score);
    }
}

static void
add_health (RushSheetPart *part, const RushRules *rules, const RushBeing *being)
{
  g_autofree char *dice = rush_being_describe_hit_dice (rules, being);
  g_autofree char *working = g_strdup_printf (_ ("Hit dice %s"), dice);
  g_autofree char *sanity = g_strdup_printf ("%d", being->sanity);
  RushSheetLine *line =
      rush_sheet_part_add (part, _ ("Hit points"), working, "%d/%d", being->hp, being->hp_max);

  line->secret = TRUE;
  rush_sheet_line_edits (line, being, "hp", NULL);
  if (!rush_rules_on (rules, "sanity"))
    return;
  line = rush_sheet_part_add (part, _ ("Sanity"), _ ("Wisdom is its maximum"), "%d/%d",
                              being->sanity, rush_sanity_max (being));
  line->secret = TRUE;
  rush_sheet_line_edits (line, being, "sanity", sanity);
  if (being->insanity != NULL)
    rush_sheet_line_edits (
        rush_sheet_part_add (part, _ ("Insanity"), NULL, "%s", rush_translate (being->insanity)),
        being, "insanity", being->insanity);
}

static void
add_armor_class (RushSheetPart *part, const RushRules *rules, const RushBeing *being)
{
  g_autoptr (GString) working = g_string_new (NULL);
  int ac = rush_being_explain_ac (rules, being, working);
  gboolean ascends = rush_rules_is (rules, "armor-class", "ascending");
  g_autofree char *text = rush_rules_format_ac (rules, ac);
  g_autofree char *typed = g_strdup_printf ("%d", ascends ? rush_rules_flip_ac (rules, ac) : ac);
  RushSheetLine *line = rush_sheet_part_add (part, _ ("Armor class"), working->str, "%s", text);

  rush_sheet_line_edits (line, being, ascends ? "aac" : "ac", typed);
  rush_sheet_line_offer_auto (line, being->ac != RUSH_UNSET);
}

static void
add_attack (RushSheetPart *part, const RushRules *rules, const RushBeing *being)
{
  int bonus = rush_being_attack_bonus (rules, being);
  g_autofree char *careers = rush_being_describe_careers (rules, being, FALSE);
  g_autoptr (GString) working = g_string_new (careers);
  g_autofree char *sum = g_strdup_printf ("%d %s %d", rush_rules_flip_ac (rules, 0),
                                          bonus < 0 ? "+" : "−", ABS (bonus));
  RushSheetLine *line;

  rush_working_add (working, _ ("By hand"), being->attack_mod);
  line = rush_sheet_part_add (part, _ ("Attack bonus"), working->str, "%+d", bonus);
  rush_sheet_line_edits (line, being, "attack", NULL);
  rush_sheet_line_offer_auto (line, being->attack_mod != 0);
  rush_sheet_line_edits (
      rush_sheet_part_add (part, _ ("HACZ"), sum, "%d", rush_being_hacz (rules, being)), being,
      "hacz", NULL);
}

/* The strike is the fight engine's own, so the sheet cannot disagree with an attack. */
static void
add_strike (RushSheetPart *part, const RushRules *rules, const RushBeing *being,
            const RushItem *weapon)
{
  g_autoptr (GString) working = g_string_new (NULL);
  g_autofree char *title =
      weapon != NULL ? rush_item_title (rules, weapon) : g_strdup (_ ("Unarmed"));
  g_autofree char *damage = NULL;
  const RushStrike *strike;
  RushFigures figures;

  rush_figures_init (&figures, rules, being, weapon);
  strike = &figures.strikes[0];
  damage = rush_strike_describe_damage (strike);

  rush_working_add (working, _ ("Attack bonus"), rush_being_attack_bonus (rules, being));
  if ((strike->sorts & RUSH_STRIKE_MISSILE) != 0)
    rush_working_add (working, rush_attribute_title (RUSH_DEX),
                      rush_being_score_figure (rules, being, "dex-missile"));
  else
    rush_working_add (working, rush_attribute_title (RUSH_STR),
                      rush_being_strength_bonus (rules, being, "str-to-hit"));
  rush_working_add (working, _ ("Magic"), strike->magic);
  rush_working_add (working, _ ("Withdrawal"), rush_sanity_penalty (rules, being));
  if (strike->damage.keep != 0)
    rush_working_note (working, "%s",
                       strike->damage.keep > 0 ? _ ("keeps the higher die")
                                               : _ ("keeps the lower die"));
  rush_sheet_part_add (part, title, working->str, "%+d, %s", strike->bonus, damage);
}

void
rush_sheet_add_combat (RushSheet *sheet, const RushRules *rules, const RushBeing *being)
{
  RushSheetPart *part = rush_sheet_add_part (sheet, _ ("Combat"));

  add_health (part, rules, being);
  add_armor_class (part, rules, being);
  add_attack (part, rules, being);
  RUSH_EACH (const RushItem, item, being->items)
    if (rush_item_is_weapon (rules, item))
      add_strike (part, rules, being, item);
  if (rush_being_weapon (rules, being) == NULL
      && rush_being_highest (rules, being, "unarmed") != NULL)
    add_strike (part, rules, being, NULL);
}

static void
add_save (RushSheetPart *part, const RushRules *rules, const RushBeing *being, const char *hazard)
{
  RushSave save = rush_being_save (rules, being, hazard);
  int withdrawal = rush_sanity_penalty (rules, being);
  int by_hand = rush_being_save_by_hand (rules, being, hazard);
  g_autofree char *key = g_strjoin ("-", "save", hazard, NULL);
  g_autoptr (GString) working = g_string_new (NULL);
  RushSheetLine *line;

  if (save.bonus != 0 || by_hand != 0)
    rush_working_note (working, _ ("Class %d"), save.target);
  rush_working_add (working, _ ("Bonus"), save.bonus - withdrawal - by_hand);
  rush_working_add (working, _ ("Withdrawal"), withdrawal);
  rush_working_add (working, _ ("By hand"), by_hand);
  line = rush_sheet_part_add (part,
                              hazard != NULL ? rush_hazard_name (rules, hazard) : _ ("Single save"),
                              working->str, "%d", save.target - save.bonus);
  rush_offers_add (line->offers, RUSH_TONE_PLAIN, _ ("Roll"), NULL, "save #%d%s%s", being->id,
                   hazard != NULL ? " " : "", hazard != NULL ? hazard : "");
  line->rolls = TRUE;
  rush_sheet_line_edits (line, being, key, NULL);
  rush_sheet_line_offer_auto (line, hazard != NULL
                                        ? rush_being_find_save_mod (being, hazard) != NULL
                                        : being->save_mod != 0);
}

void
rush_sheet_add_saves (RushSheet *sheet, const RushRules *rules, const RushBeing *being)
{
  RushSheetPart *part = rush_sheet_add_part (sheet, _ ("Saving Throws"));
  g_autoptr (GPtrArray) hazards = rush_being_list_hazards (rules, being);

  add_save (part, rules, being, NULL);
  RUSH_EACH (const char, hazard, hazards)
    add_save (part, rules, being, hazard);
}

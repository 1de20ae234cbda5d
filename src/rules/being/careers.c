#include "rules/being/careers.h"

#include <glib/gi18n.h>

const RushClass *
rush_career_class (const RushRules *rules, const RushCareer *career)
{
  return career != NULL ? rush_rulebook_find (rules->book, RUSH_KIND_CLASS, career->class_id)
                        : NULL;
}

const RushRace *
rush_being_race (const RushRules *rules, const RushBeing *being)
{
  return rush_rulebook_find (rules->book, RUSH_KIND_RACE, being->race);
}

RushCareer *
rush_being_career (const RushBeing *being)
{
  RUSH_EACH (RushCareer, career, being->careers)
    if (rush_career_earns (career))
      return career;
  return being->careers->len > 0 ? g_ptr_array_index (being->careers, 0) : NULL;
}

RushCareer *
rush_being_find_career (const RushBeing *being, const char *class_id)
{
  RUSH_EACH (RushCareer, career, being->careers)
    if (g_strcmp0 (career->class_id, class_id) == 0)
      return career;
  return NULL;
}

RushCareer *
rush_being_former_career (const RushBeing *being)
{
  RushCareer *last = NULL;

  RUSH_EACH (RushCareer, career, being->careers)
    if (career->former)
      last = career;
  return last;
}

gboolean
rush_career_earns (const RushCareer *career)
{
  return !career->set_aside && !career->former;
}

int
rush_being_count_earning (const RushBeing *being)
{
  int count = 0;

  RUSH_EACH (const RushCareer, career, being->careers)
    count += rush_career_earns (career);
  return count;
}

void
rush_being_adventure_as (RushBeing *being, const RushCareer *career)
{
  RUSH_EACH (RushCareer, each, being->careers)
    each->set_aside = each != career;
}

const char *
rush_career_title (const RushRules *rules, const RushCareer *career)
{
  const RushClass *class = rush_career_class (rules, career);

  return class != NULL ? rush_entry_title (&class->entry) : career->class_id;
}

const char *
rush_being_race_title (const RushRules *rules, const RushBeing *being)
{
  const RushRace *race = rush_being_race (rules, being);

  return race != NULL ? rush_entry_title (&race->entry) : being->race;
}

const RushTable *
rush_rules_alignments (const RushRules *rules)
{
  return rush_rules_table (rules, rush_rules_is (rules, "alignment", "nine") ? "alignments-nine"
                                                                             : "alignments-three");
}

const char *
rush_being_alignment_title (const RushRules *rules, const RushBeing *being)
{
  const RushTable *tables[] = { rush_rules_alignments (rules),
                                rush_rules_table (rules, "alignments-three"),
                                rush_rules_table (rules, "alignments-nine") };

  for (guint i = 0; being->alignment != NULL && i < G_N_ELEMENTS (tables); i++)
    {
      const RushRow *row = rush_table_find_row (tables[i], being->alignment);

      if (row != NULL)
        return rush_table_row_name (tables[i], row);
    }
  return being->alignment;
}

const RushTable *
rush_class_levels (const RushRules *rules, const RushClass *class)
{
  const RushUses *last;

  if (class == NULL)
    return NULL;
  last = g_ptr_array_index (class->uses, class->uses->len - 1);
  return rush_rules_table (rules, last->table);
}

int
rush_class_top_level (const RushRules *rules, const RushClass *class)
{
  const RushRow *last = rush_table_row_near (rush_class_levels (rules, class), RUSH_MAX_LEVEL);

  return last != NULL ? CLAMP (last->on.high, 1, RUSH_MAX_LEVEL) : 1;
}

/* The cell that one of @class's <uses> gives, from the closest row if @nearest. Its own table of
 * levels serves even while the class is switched off, so that its members keep their figures. */
static const RushCell *
used_cell (const RushRules *rules, const RushClass *class, const RushUses *uses, int level,
           const char *column, gboolean nearest)
{
  const RushTable *table;

  if (uses->column != NULL && g_strcmp0 (uses->as != NULL ? uses->as : uses->column, column) != 0)
    return NULL;
  table = rush_rules_table (rules, uses->table);
  if (table == NULL
      || (uses != class->uses->pdata[class->uses->len - 1]
          && !rush_rules_allow (rules, table->entry.when)))
    return NULL;
  return rush_table_cell (
      table, nearest ? rush_table_row_near (table, level) : rush_table_row_at (table, level),
      uses->column != NULL ? uses->column : column);
}

const RushCell *
rush_class_figure (const RushRules *rules, const RushClass *class, int level, const char *column)
{
  if (class == NULL)
    return NULL;
  RUSH_EACH (const RushUses, uses, class->uses)
    {
      const RushCell *cell =
          used_cell (rules, class, uses, level, column, uses_index == class->uses->len - 1);

      if (cell != NULL)
        return cell;
    }
  return NULL;
}

static const RushCell *
best_figure (const RushRules *rules, const RushBeing *being, const char *column, int sign)
{
  const RushCell *best = NULL;

  RUSH_EACH (const RushCareer, career, being->careers)
    {
      const RushCell *cell =
          rush_class_figure (rules, rush_career_class (rules, career), career->level, column);

      if (!career->set_aside && cell != NULL
          && (best == NULL || sign * cell->number > sign * best->number))
        best = cell;
    }
  return best;
}

const RushCell *
rush_being_highest (const RushRules *rules, const RushBeing *being, const char *column)
{
  return best_figure (rules, being, column, 1);
}

const RushCell *
rush_being_lowest (const RushRules *rules, const RushBeing *being, const char *column)
{
  return best_figure (rules, being, column, -1);
}

static gboolean
holds_scores (const RushRules *rules, const RushTable *table)
{
  return rush_traits_find (table->entry.traits, "scores") != NULL
         && rush_rules_allow (rules, table->entry.when);
}

GPtrArray *
rush_rules_list_score_tables (const RushRules *rules)
{
  GPtrArray *tables = g_ptr_array_new ();

  RUSH_EACH (RushTable, table, rush_rulebook_list (rules->book, RUSH_KIND_TABLE))
    if (holds_scores (rules, table))
      g_ptr_array_add (tables, table);
  return tables;
}

int
rush_score_figure (const RushRules *rules, const char *column, int score)
{
  RUSH_EACH (const RushTable, table, rush_rulebook_list (rules->book, RUSH_KIND_TABLE))
    if (table->entry.traits->len > 0 && rush_table_find_column (table, column) >= 0
        && holds_scores (rules, table))
      return rush_table_number (table, rush_table_row_near (table, score), column);
  return 0;
}

int
rush_being_score_figure (const RushRules *rules, const RushBeing *being, const char *column)
{
  RushAttribute attribute;

  if (being->monster != NULL || !rush_attribute_parse (column, &attribute))
    return 0;
  return rush_score_figure (rules, column, being->scores[attribute]);
}

int
rush_being_monster_figure (const RushRules *rules, const RushBeing *being, const char *column)
{
  const RushTable *table = rush_rules_table (rules, "monster-levels");
  int level =
      being->monster != NULL ? rush_hit_dice_level (being->monster->hd) : rush_being_level (being);

  return rush_table_number (table, rush_table_row_near (table, level), column);
}

/* Past the end of a house table the book's figure serves, but never one worse than that end. */
static int
class_attack_bonus (const RushRules *rules, const RushClass *class, int level)
{
  const RushCell *cell = rush_class_figure (rules, class, level, "attack");
  int bonus = cell != NULL ? cell->number : 0;

  RUSH_EACH (const RushUses, uses, class->uses)
    {
      const RushCell *closest = used_cell (rules, class, uses, level, "attack", TRUE);

      if (closest != NULL)
        return MAX (bonus, closest->number);
    }
  return bonus;
}

int
rush_being_attack_bonus (const RushRules *rules, const RushBeing *being)
{
  int best = RUSH_UNSET;

  if (being->monster != NULL)
    return rush_being_monster_figure (rules, being, "attack") + being->attack_mod;
  RUSH_EACH (const RushCareer, career, being->careers)
    {
      const RushClass *class = rush_career_class (rules, career);

      if (class != NULL && !career->set_aside)
        best = MAX (best, class_attack_bonus (rules, class, career->level));
    }
  return (best != RUSH_UNSET ? best : 0) + being->attack_mod;
}

int
rush_being_hacz (const RushRules *rules, const RushBeing *being)
{
  return rush_rules_flip_ac (rules, 0) - rush_being_attack_bonus (rules, being);
}

char *
rush_being_describe_careers (const RushRules *rules, const RushBeing *being, gboolean brief)
{
  GString *text;

  if (being->monster != NULL)
    {
      g_autofree char *dice = rush_hit_dice_to_string (being->monster->hd);

      return g_strdup_printf (_ ("HD %s"), dice != NULL ? dice : "0");
    }

  text = g_string_new (NULL);
  RUSH_EACH (const RushCareer, career, being->careers)
    {
      const RushClass *class = rush_career_class (rules, career);
      const char *title = rush_career_title (rules, career);

      if (career->set_aside && brief)
        continue;
      if (brief && class != NULL && class->short_title != NULL)
        title = rush_entry_translate (&class->entry, class->short_title);
      if (text->len > 0)
        g_string_append (text, brief ? "/" : " / ");
      g_string_append_printf (text, "%s %d", title, career->level);
    }
  return g_string_free (text, FALSE);
}

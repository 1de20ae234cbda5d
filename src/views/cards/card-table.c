/* A rule table as it is displayed. */
#include "views/cards/card-parts.h"

#include <glib/gi18n.h>

/* A column of text no longer than this holds codes, such as "D" or "1+1", and is centered. */
#define LONGEST_CODE 4

int
rush_table_shown_column (const RushTable *table, guint column)
{
  int shown = rush_table_has_key (table) ? 1 : 0;

  RUSH_EACH (const RushColumn, each, table->columns)
    {
      if (each_index == column)
        return each->hidden ? -1 : shown;
      shown += !each->hidden;
    }
  return -1;
}

static void
add_key_heading (RushBlock *block, const RushTable *table)
{
  RushHeading heading = { .title = rush_table_key_title (table), .align = RUSH_ALIGN_CENTER };

  rush_block_add_heading (block, &heading);
}

static void
add_ac_heading (RushBlock *block, const RushRules *rules, int ac)
{
  g_autofree char *text = rush_rules_format_ac (rules, ac);
  g_auto (GStrv) lines = g_strsplit (text, " ", 2);
  RushHeading heading = { .title = lines[0],
                          .below.text = lines[1],
                          .group = _ ("Target’s armor class"),
                          .align = RUSH_ALIGN_NUMBERS };

  rush_block_add_heading (block, &heading);
}

static RushAlign
align_column (const RushTable *table, guint index)
{
  const RushColumn *column = g_ptr_array_index (table->columns, index);

  if (column->type == RUSH_COLUMN_NUMBER || column->type == RUSH_COLUMN_BONUS)
    return RUSH_ALIGN_NUMBERS;
  if (column->type != RUSH_COLUMN_TEXT)
    return RUSH_ALIGN_CENTER;
  RUSH_EACH (const RushRow, row, table->rows)
    {
      const RushCell *cell = g_ptr_array_index (row->cells, index);

      if (cell->text != NULL && g_utf8_strlen (cell->text, -1) > LONGEST_CODE)
        return RUSH_ALIGN_START;
    }
  return RUSH_ALIGN_CENTER;
}

static void
add_heading (RushBlock *block, const RushTable *table, guint index)
{
  const RushColumn *column = g_ptr_array_index (table->columns, index);
  RushHeading heading = { .title = rush_entry_translate (&table->entry, column->title),
                          .group = rush_entry_translate (&table->entry, column->group),
                          .align = align_column (table, index) };
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  RushPhrase *die;

  if (column->die != NULL)
    heading.below.text = rush_dice_to_string (column->die);
  die = &rush_block_add_heading (block, &heading)->below;
  rush_block_add_span (block, die, RUSH_SPAN_COLUMN, 0, strlen (die->text),
                       column->id != NULL ? column->id : number);
}

/* The entry that @link leads to, with its address; NULL if it is no link. */
static const RushEntry *
follow (const RushRules *rules, const RushLink *link, char **address)
{
  RushKind kind;
  const char *id = rush_link_target (link, &kind);

  if (id != NULL)
    *address = g_strconcat (rush_kind_type (kind)->name, "/", id, NULL);
  return rush_rulebook_find (rules->book, kind, id);
}

/* A further link takes the word that begins with its target's title, if the cell has one. */
static void
mark_mention (RushBlock *block, RushPhrase *phrase, const RushRules *rules, const RushLink *link)
{
  g_autofree char *address = NULL;
  const RushEntry *target = follow (rules, link, &address);
  g_autofree char *text = g_ascii_strdown (phrase->text, -1);
  g_autofree char *title = target != NULL ? g_ascii_strdown (rush_entry_title (target), -1) : NULL;
  const char *start = title != NULL ? strstr (text, title) : NULL;
  const char *end;

  if (start == NULL)
    return;
  for (end = start + strlen (title); g_ascii_isalpha (*end);)
    end++;
  rush_block_add_span (block, phrase, RUSH_SPAN_LINK, start - text, end - text, address);
}

/* The cell's own link takes the longest stretch that dice and further links have left. */
static void
mark_link (RushBlock *block, RushPhrase *phrase, const RushRules *rules, const RushLink *link)
{
  g_autofree char *address = NULL;
  gsize from = 0;
  gsize start = 0;
  gsize end = 0;

  follow (rules, link, &address);
  if (address == NULL)
    return;
  for (const RushSpan *span = phrase->spans;; span = span->next)
    {
      gsize to = span != NULL ? span->start : strlen (phrase->text);

      while (from < to && phrase->text[from] == ' ')
        from++;
      while (from < to && phrase->text[to - 1] == ' ')
        to--;
      if (to - from > end - start)
        {
          start = from;
          end = to;
        }
      if (span == NULL)
        break;
      from = span->end;
    }
  rush_block_add_span (block, phrase, RUSH_SPAN_LINK, start, end, address);
}

/* In a sentence a percentage is seldom rolled, but alone in a cell it is. */
static void
mark_chance (RushBlock *block, RushPhrase *phrase)
{
  g_autoptr (RushDice) dice =
      g_str_has_suffix (phrase->text, "%") ? rush_dice_parse (phrase->text, NULL) : NULL;

  if (dice != NULL && rush_dice_is_chance (dice))
    rush_block_add_span (block, phrase, RUSH_SPAN_DICE, 0, strlen (phrase->text),
                         rush_dice_to_string (dice));
}

static void
add_cell (RushBlock *block, const RushRules *rules, const RushTable *table, const RushRow *row,
          guint column)
{
  const RushCell *cell = g_ptr_array_index (row->cells, column);
  g_autofree char *text = rush_rules_format_cell (rules, table, row, column);
  RushPhrase *phrase = rush_block_add_cell (block, text);

  rush_phrase_mark_dice (block, phrase);
  mark_chance (block, phrase);
  RUSH_EACH (const RushLink, link, cell->also)
    mark_mention (block, phrase, rules, link);
  mark_link (block, phrase, rules, &cell->link);
}

static void
add_key (RushBlock *block, const RushTable *table, const RushRow *row)
{
  g_autofree char *key = rush_table_row_key (table, row);

  rush_block_add_cell (block, key);
}

void
rush_card_add_table (RushCard *card, const RushRules *rules, const RushTable *table)
{
  RushBlock *block = rush_card_add (card, RUSH_BLOCK_TABLE, NULL, NULL);
  gboolean keyed = rush_table_has_key (table);

  if (keyed)
    add_key_heading (block, table);
  RUSH_EACH (const RushColumn, column, table->columns)
    {
      if (column->hidden)
        continue;
      if (column->ac != RUSH_UNSET)
        add_ac_heading (block, rules, column->ac);
      else
        add_heading (block, table, column_index);
    }
  RUSH_EACH (const RushRow, row, table->rows)
    {
      if (keyed)
        add_key (block, table, row);
      RUSH_EACH (const RushColumn, column, table->columns)
        if (!column->hidden)
          add_cell (block, rules, table, row, column_index);
    }
}

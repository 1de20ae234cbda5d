/* This file converts a field's value to and from text, and checks its bounds. */
#include "base/record/record.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "base/dice/dice.h"
#include "base/dice/hit-dice.h"
#include "base/dice/range.h"
#include "base/error.h"
#include "base/words.h"

/* Returns the shortest spelling that reads back as the same number. */
static char *
decimal_to_string (double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.15g", number), NULL) != number)
    g_ascii_dtostr (text, sizeof text, number);
  return g_strdup (text);
}

char *
rush_field_to_string (const RushField *field, gconstpointer record)
{
  gconstpointer value = &RUSH_FIELD_VALUE (char, record, field);
  const int *number = value;

  switch (field->type)
    {
    case RUSH_FIELD_INT:
      return *number != field->initial ? g_strdup_printf ("%d", *number) : NULL;
    case RUSH_FIELD_FLAG:
      return !*number != !field->initial ? g_strdup (*number ? "yes" : "no") : NULL;
    case RUSH_FIELD_CHOICE:
      return *number != field->initial ? g_strdup (field->choices[*number]) : NULL;
    case RUSH_FIELD_DECIMAL:
      {
        const double *decimal = value;

        return *decimal != field->initial ? decimal_to_string (*decimal) : NULL;
      }
    case RUSH_FIELD_TEXT:
    case RUSH_FIELD_CONTENT:
    case RUSH_FIELD_VERBATIM:
      return g_strdup (*(char *const *) value);
    case RUSH_FIELD_WORDS:
      {
        GStrv words = *(const GStrv *) value;

        return words != NULL && *words != NULL ? g_strjoinv (" ", words) : NULL;
      }
    case RUSH_FIELD_DICE:
      {
        const RushDice *dice = *(RushDice *const *) value;

        return dice != NULL ? g_strdup (rush_dice_to_string (dice)) : NULL;
      }
    case RUSH_FIELD_RANGE:
      {
        const RushRange *range = value;

        return range->is_set ? rush_range_to_string (*range) : NULL;
      }
    case RUSH_FIELD_HIT_DICE:
      {
        const RushHitDice *dice = value;

        return rush_hit_dice_is_set (*dice) ? rush_hit_dice_to_string (*dice) : NULL;
      }
    default:
      return NULL;
    }
}

static gboolean
check_bounds (const RushField *field, double number, GError **error)
{
  gboolean bounded = field->least != 0 || field->most != 0;
  int least = bounded ? field->least : -RUSH_MAX_NUMBER;
  int most = bounded ? field->most : RUSH_MAX_NUMBER;

  if (number < least || number > most)
    return rush_fail (error, RUSH_ERROR_LIMIT, _ ("“%s” must be from %d to %d"), field->name, least,
                      most);
  return TRUE;
}

static gboolean
parse_int (const RushField *field, int *value, const char *text, GError **error)
{
  int number = field->initial;

  if (*text != '\0' && !rush_text_to_int (text, &number))
    return rush_fail (error, RUSH_ERROR_INVALID, _ ("“%s” must be a whole number, not “%s”"),
                      field->name, text);
  if (*text != '\0' && !check_bounds (field, number, error))
    return FALSE;
  *value = number;
  return TRUE;
}

static gboolean
parse_decimal (const RushField *field, double *value, const char *text, GError **error)
{
  char *end = NULL;
  double number = *text != '\0' ? g_ascii_strtod (text, &end) : field->initial;

  if (end != NULL && (*end != '\0' || !isfinite (number)))
    return rush_fail (error, RUSH_ERROR_INVALID, _ ("“%s” must be a number such as 2.5, not “%s”"),
                      field->name, text);
  if (end != NULL && !check_bounds (field, number, error))
    return FALSE;
  *value = number;
  return TRUE;
}

static gboolean
parse_choice (const RushField *field, const char *const *choices, int *value, const char *text,
              GError **error)
{
  g_autofree char *allowed = NULL;

  if (*text == '\0')
    {
      *value = field->initial;
      return TRUE;
    }

  for (int i = 0; choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (choices[i], text) == 0)
      {
        *value = i;
        return TRUE;
      }

  allowed = g_strjoinv (", ", (GStrv) choices);
  return rush_fail (error, RUSH_ERROR_INVALID, _ ("“%s” cannot be “%s”; it is one of: %s"),
                    field->name, text, allowed);
}

static gboolean
parse_dice (RushDice **value, const char *text, GError **error)
{
  RushDice *dice = *text != '\0' ? rush_dice_parse (text, error) : NULL;

  if (*text != '\0' && dice == NULL)
    return FALSE;
  g_clear_pointer (value, rush_dice_unref);
  *value = dice;
  return TRUE;
}

gboolean
rush_field_parse (const RushField *field, gpointer record, const char *text, GError **error)
{
  static const char *const flags[] = { "no", "yes", NULL };
  g_autofree char *clean = rush_text_clean (text != NULL ? text : "");
  gpointer value = &RUSH_FIELD_VALUE (char, record, field);

  if (field->type == RUSH_FIELD_TEXT)
    g_strstrip (clean);
  else if (field->type != RUSH_FIELD_VERBATIM)
    rush_text_squeeze (clean);

  switch (field->type)
    {
    case RUSH_FIELD_INT:
      return parse_int (field, value, clean, error);
    case RUSH_FIELD_FLAG:
      return parse_choice (field, flags, value, clean, error);
    case RUSH_FIELD_DECIMAL:
      return parse_decimal (field, value, clean, error);
    case RUSH_FIELD_CHOICE:
      return parse_choice (field, field->choices, value, clean, error);
    case RUSH_FIELD_TEXT:
    case RUSH_FIELD_CONTENT:
    case RUSH_FIELD_VERBATIM:
      g_free (*(char **) value);
      *(char **) value = *clean != '\0' ? g_steal_pointer (&clean) : NULL;
      return TRUE;
    case RUSH_FIELD_WORDS:
      g_strfreev (*(GStrv *) value);
      *(GStrv *) value = rush_words_split (clean);
      return TRUE;
    case RUSH_FIELD_DICE:
      return parse_dice (value, clean, error);
    case RUSH_FIELD_RANGE:
      if (*clean != '\0')
        return rush_range_parse (clean, value, error);
      *(RushRange *) value = (RushRange){ 0 };
      return TRUE;
    case RUSH_FIELD_HIT_DICE:
      if (*clean != '\0')
        return rush_hit_dice_parse (clean, value, error);
      *(RushHitDice *) value = (RushHitDice){ 0 };
      return TRUE;
    default:
      return rush_fail (error, RUSH_ERROR_INVALID, _ ("“%s” cannot be given as a value"),
                        field->name);
    }
}

gboolean
rush_field_parse_typed (const RushField *field, gpointer record, const char *text, GError **error)
{
  g_autofree char *number = NULL;

  if (field->type != RUSH_FIELD_DECIMAL || text == NULL)
    return rush_field_parse (field, record, text, error);

  /* "1.200" and "1,200" are each a fraction in one language, and over a thousand in another. */
  number = g_strdelimit (rush_text_squeeze (rush_text_clean (text)), ",", '.');
  if (g_regex_match_simple ("^[-+]?[1-9][0-9]{0,2}(\\.[0-9]{3})+$", number, 0, 0))
    return rush_fail (error, RUSH_ERROR_INVALID,
                      _ ("Write “%s” with no mark between thousands, and at most two decimals"),
                      text);
  return rush_field_parse (field, record, number, error);
}

/* NOLINTBEGIN(misc-no-recursion): as deep as the record types nest. */
static gboolean
check_list (const GPtrArray *list, const GPtrArray *checked, GError **error)
{
  if (list != checked)
    RUSH_EACH (const RushRecord, part, list)
      if (!rush_record_check (
              part,
              checked != NULL && part_index < checked->len ? checked->pdata[part_index] : NULL,
              error))
        return FALSE;
  return TRUE;
}

static gboolean
check_field (const RushField *field, gconstpointer record, gconstpointer checked, GError **error)
{
  switch (field->type)
    {
    case RUSH_FIELD_INT:
      return RUSH_FIELD_VALUE (int, record, field) == field->initial
             || check_bounds (field, RUSH_FIELD_VALUE (int, record, field), error);
    case RUSH_FIELD_DECIMAL:
      return check_bounds (field, RUSH_FIELD_VALUE (double, record, field), error);
    case RUSH_FIELD_TEXT:
      {
        const char *text = RUSH_FIELD_VALUE (char *, record, field);

        return !field->required || (text != NULL && text[strspn (text, " \t\r\n")] != '\0')
               || rush_fail (error, RUSH_ERROR_INVALID, _ ("“%s” needs a value"), field->name);
      }
    case RUSH_FIELD_CHILD:
      return rush_record_check (
          RUSH_FIELD_VALUE (gpointer, record, field),
          checked != NULL ? RUSH_FIELD_VALUE (gpointer, checked, field) : NULL, error);
    case RUSH_FIELD_LIST:
      return check_list (RUSH_FIELD_VALUE (GPtrArray *, record, field),
                         checked != NULL ? RUSH_FIELD_VALUE (GPtrArray *, checked, field) : NULL,
                         error);
    default:
      return TRUE;
    }
}

gboolean
rush_record_check (gconstpointer record, gconstpointer checked, GError **error)
{
  const RushRecord *self = record;

  if (record == NULL || record == checked)
    return TRUE;
  for (const RushRecordType *record_type = self->record_type; record_type != NULL;
       record_type = record_type->base)
    for (const RushField *field = record_type->fields; field->name != NULL; field++)
      if (!check_field (field, record, checked, error))
        return FALSE;
  return TRUE;
}
/* NOLINTEND(misc-no-recursion) */

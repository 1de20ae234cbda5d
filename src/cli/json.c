#include "cli/call.h"

void
rush_json_add_text (JsonBuilder *json, const char *name, const char *text)
{
  json_builder_set_member_name (json, name);
  if (text != NULL)
    json_builder_add_string_value (json, text);
  else
    json_builder_add_null_value (json);
}

void
rush_json_add_int (JsonBuilder *json, const char *name, gint64 number)
{
  json_builder_add_int_value (json_builder_set_member_name (json, name), number);
}

void
rush_json_add_double (JsonBuilder *json, const char *name, double number)
{
  json_builder_add_double_value (json_builder_set_member_name (json, name), number);
}

void
rush_json_add_flag (JsonBuilder *json, const char *name, gboolean flag)
{
  json_builder_add_boolean_value (json_builder_set_member_name (json, name), flag);
}

void
rush_json_add_strings (JsonBuilder *json, const char *name, GStrv strings)
{
  json_builder_begin_array (json_builder_set_member_name (json, name));
  for (; strings != NULL && *strings != NULL; strings++)
    json_builder_add_string_value (json, *strings);
  json_builder_end_array (json);
}

static void
add_record (JsonBuilder *json, gconstpointer record, const RushRecordType *omit)
{
  if (record == NULL)
    {
      json_builder_add_null_value (json);
      return;
    }
  rush_json_add_fields (json_builder_begin_object (json), record, omit);
  json_builder_end_object (json);
}

static void
add_field (JsonBuilder *json, const char *name, const RushField *field, gconstpointer record,
           const RushRecordType *omit)
{
  g_autofree char *text = NULL;

  switch (field->type)
    {
    case RUSH_FIELD_INT:
      if (RUSH_FIELD_VALUE (int, record, field) == RUSH_UNSET)
        rush_json_add_text (json, name, NULL);
      else
        rush_json_add_int (json, name, RUSH_FIELD_VALUE (int, record, field));
      break;
    case RUSH_FIELD_FLAG:
      rush_json_add_flag (json, name, RUSH_FIELD_VALUE (gboolean, record, field));
      break;
    case RUSH_FIELD_DECIMAL:
      rush_json_add_double (json, name, RUSH_FIELD_VALUE (double, record, field));
      break;
    case RUSH_FIELD_CHOICE:
      rush_json_add_text (json, name, field->choices[RUSH_FIELD_VALUE (int, record, field)]);
      break;
    case RUSH_FIELD_WORDS:
      rush_json_add_strings (json, name, RUSH_FIELD_VALUE (GStrv, record, field));
      break;
    case RUSH_FIELD_CHILD:
      add_record (json_builder_set_member_name (json, name),
                  RUSH_FIELD_VALUE (gpointer, record, field), omit);
      break;
    case RUSH_FIELD_LIST:
      json_builder_begin_array (json_builder_set_member_name (json, name));
      RUSH_EACH (const RushRecord, child, RUSH_FIELD_VALUE (GPtrArray *, record, field))
        add_record (json, child, omit);
      json_builder_end_array (json);
      break;
    default:
      text = rush_field_to_string (field, record);
      rush_json_add_text (json, name, text);
      break;
    }
}

void
rush_json_add_fields (JsonBuilder *json, gconstpointer record, const RushRecordType *omit)
{
  const RushRecordType *record_type = ((const RushRecord *) record)->record_type;
  const RushField *field;

  for (guint i = 0; (field = rush_record_type_field_at (record_type, i)) != NULL; i++)
    {
      g_autofree char *name = g_strdelimit (g_strdup (field->name), "-", '_');

      if (!field->file_only && (omit == NULL || field->record_type != omit))
        add_field (json, name, field, record, omit);
    }
}

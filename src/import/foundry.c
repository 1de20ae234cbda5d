/* This file reads Foundry's RollTable JSON, versions 9 to 13. */
#include <json-glib/json-glib.h>

#include "import/table-builder.h"

/* The parser of JSON-GLib recurses without a limit of its own. */
#define MAX_DEPTH 64

static gboolean
is_shallow (const char *text)
{
  int depth = 0;

  for (const char *p = text; *p != '\0' && depth <= MAX_DEPTH; p++)
    {
      char quote = *p == '"' || *p == '\'' ? *p : 0;

      depth += (*p == '[' || *p == '{') - (*p == ']' || *p == '}');
      while (quote != 0 && p[1] != '\0' && *++p != quote)
        p += *p == '\\' && p[1] != '\0';
    }
  return depth <= MAX_DEPTH;
}

static JsonArray *
get_array (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

/* Returns a string without its markup, or "" if it is missing. */
static char *
get_text (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);
  gboolean is_text = node != NULL && json_node_get_value_type (node) == G_TYPE_STRING;
  g_autofree char *clean = is_text ? rush_text_clean (json_node_get_string (node)) : NULL;

  return clean != NULL ? rush_text_plain (clean) : g_strdup ("");
}

static gboolean
get_number (JsonArray *array, guint index, int *number)
{
  JsonNode *node = json_array_get_element (array, index);
  GType type = json_node_get_value_type (node);
  double value =
      type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double (node) : G_MAXINT;

  if (type == G_TYPE_STRING && rush_text_to_int (json_node_get_string (node), number))
    value = *number;
  if (!(ABS (value) <= RUSH_MAX_NUMBER))
    return FALSE;
  *number = (int) value;
  return TRUE;
}

static char *
describe_result (JsonObject *result)
{
  g_autofree char *text = get_text (result, "text");
  g_autofree char *name = get_text (result, "name");
  g_autofree char *description = get_text (result, "description");
  const char *body = *description != '\0' ? description : text;

  if (*name == '\0' || g_str_has_prefix (body, name))
    return g_strdup (body);
  return *body != '\0' ? g_strconcat (name, ": ", body, NULL) : g_steal_pointer (&name);
}

static void
read_result (RushImport *import, RushTable *table, JsonNode *node, guint number)
{
  JsonObject *result = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  JsonArray *range = result != NULL ? get_array (result, "range") : NULL;
  g_autofree char *text = result != NULL ? describe_result (result) : g_strdup ("");
  RushRange on = { TRUE };

  if (range != NULL && json_array_get_length (range) == 2 && get_number (range, 0, &on.low)
      && get_number (range, 1, &on.high) && on.low <= on.high)
    {
      rush_table_builder_add_cell (rush_table_builder_add_row (table, on, number), text);
      return;
    }
  rush_import_warn (import, NULL, _ ("Result %u, “%s”, has no range, and is kept as a note"),
                    number, text);
  rush_entry_add_paragraph (&table->entry, text);
}

static void
read_table (RushImport *import, JsonNode *node)
{
  JsonObject *object = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  JsonArray *results = object != NULL ? get_array (object, "results") : NULL;
  g_autofree char *name = NULL;
  g_autofree char *description = NULL;
  g_autofree char *formula = NULL;
  RushTable *table;

  if (results == NULL)
    return;

  name = get_text (object, "name");
  description = get_text (object, "description");
  formula = get_text (object, "formula");
  table = rush_record_new (&rush_table_type);
  table->overlaps = TRUE;
  rush_set_text (&table->entry.title, name);
  rush_entry_add_paragraph (&table->entry, description);

  table->die = rush_dice_parse (formula, NULL);
  if (table->die == NULL && *formula != '\0')
    {
      table->die = rush_heading_read_die (formula, NULL);
      rush_import_warn (import, NULL, _ ("The formula “%s” is more than dice; check the die"),
                        formula);
    }

  for (guint i = 0; i < json_array_get_length (results); i++)
    read_result (import, table, json_array_get_element (results, i), i + 1);
  rush_table_builder_finish (import, table);
}

gboolean
rush_read_foundry (RushImport *import, const char *text, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) fault = NULL;
  JsonNode *root;

  if (!is_shallow (text))
    return rush_fail (error, RUSH_ERROR_LIMIT, _ ("This JSON is nested more than %d deep"),
                      MAX_DEPTH);
  if (!json_parser_load_from_data (parser, text, -1, &fault))
    {
      g_autofree char *cause = g_utf8_make_valid (fault->message, -1);

      return rush_fail (error, RUSH_ERROR_INVALID, _ ("This JSON cannot be read: %s"), cause);
    }

  root = json_parser_get_root (parser);
  if (root != NULL && JSON_NODE_HOLDS_ARRAY (root))
    for (guint i = 0; i < json_array_get_length (json_node_get_array (root)); i++)
      read_table (import, json_array_get_element (json_node_get_array (root), i));
  else if (root != NULL)
    read_table (import, root);

  return import->entries->len > 0
         || rush_fail (
             error, RUSH_ERROR_INVALID,
             _ ("This JSON is no Foundry roll table: it has no “results” with a “range”"));
}

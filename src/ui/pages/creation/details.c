#include "ui/pages/creation/details.h"

#include <glib/gi18n.h>

#include "base/quote.h"
#include "ui/widgets/widgets.h"

#define COLUMNS 5

typedef struct
{
  const char *modes;
  const char *key;
  const char *label;
  const char *usual; /* What happens if it is left alone */
  const char *table; /* Whose rows it lists */
} Field;

static const Field fields[] = {
  { "hire", "background", N_ ("Trade"), N_ ("None"), "hirelings" },
  { "hire", "employer", N_ ("Serves"), N_ ("Anyone") },
  { "roll copy hire", "level", N_ ("Level"), N_ ("1") },
  { "copy", "xp", N_ ("XP"), N_ ("The level’s least") },
  { "roll copy hire", "hp", N_ ("Hit points"), N_ ("Roll") },
  { "copy", "ac", N_ ("Armor class"), N_ ("Work it out") },
  { "roll", "flaw", N_ ("Flaw"), N_ ("Roll"), "flaws" },
  { "roll", "background", N_ ("Social class"), N_ ("Roll"), "social-class" },
  { "roll", "gold", N_ ("Gold"), N_ ("Roll") },
  { "copy", "gold", N_ ("Gold"), N_ ("None") },
  { "copy hire", "weapon", N_ ("Weapon"), N_ ("None") },
  { "copy hire", "armor", N_ ("Armor"), N_ ("None") },
  { "copy hire", "shield", N_ ("Shield"), N_ ("“yes”, or none") },
  { "copy", "flaw", N_ ("Flaw"), N_ ("None") },
  { "copy", "background", N_ ("Background"), N_ ("None") },
};

static void
on_set_up (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

/* The columns are equally wide, so one long choice would make the form wider than the window. */
static void
shorten_chosen (GtkDropDown *list)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (on_set_up), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  gtk_drop_down_set_list_factory (list, gtk_drop_down_get_factory (list));
  gtk_drop_down_set_factory (list, factory);
}

/* The value of each item, from the second on, is kept on the list as "values". */
static GtkWidget *
list_new (const RushCampaign *campaign, const Field *field, const RushTable *table)
{
  GtkStringList *titles = gtk_string_list_new ((const char *[]){ _ (field->usual), NULL });
  GPtrArray *values = g_ptr_array_new_with_free_func (g_free);
  GtkWidget *list;

  if (table != NULL)
    RUSH_EACH (const RushRow, row, table->rows)
      {
        const char *name = rush_table_row_name (table, row);

        g_ptr_array_add (values, g_strdup (rush_row_written_name (row)));
        gtk_string_list_take (titles, table->die != NULL
                                          ? g_strdup_printf ("%d  %s", row->on.low, name)
                                          : g_strdup (name));
      }
  else
    RUSH_EACH (const RushCreature, member, campaign->party)
      if (member->role == RUSH_ROLE_CHARACTER)
        {
          g_ptr_array_add (values, g_strdup_printf ("#%d", member->id));
          gtk_string_list_append (titles, member->name);
        }
  list = gtk_drop_down_new (G_LIST_MODEL (titles), NULL);
  shorten_chosen (GTK_DROP_DOWN (list));
  g_object_set_data_full (G_OBJECT (list), "values", values, (GDestroyNotify) g_ptr_array_unref);
  return list;
}

void
rush_details_build (GtkGrid *grid, const RushCampaign *campaign, const char *mode,
                    GCallback changed, gpointer data)
{
  const RushRules *rules = &campaign->rules;
  int count = 0;

  while (gtk_widget_get_first_child (GTK_WIDGET (grid)) != NULL)
    gtk_grid_remove_row (grid, 0);
  for (const Field *field = fields; field < fields + G_N_ELEMENTS (fields); field++)
    {
      const RushTable *table = field->table != NULL ? rush_rules_table (rules, field->table) : NULL;
      gboolean is_list = table != NULL || g_str_equal (field->key, "employer");
      gboolean ascends =
          g_str_equal (field->key, "ac") && rush_rules_is (rules, "armor-class", "ascending");
      GtkWidget *box;
      GtkWidget *control;

      if (strstr (field->modes, mode) == NULL
          || (table != NULL && !rush_rules_allow (rules, table->entry.when)))
        continue;
      control = is_list ? list_new (campaign, field, table)
                        : g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ (field->usual),
                                        "width-chars", 6, "activates-default", TRUE, NULL);
      gtk_widget_set_name (control, ascends ? "aac" : field->key);
      gtk_widget_add_css_class (control, "compact");
      rush_widget_set_label (control, _ (field->label));
      g_signal_connect_swapped (control, is_list ? "notify::selected" : "changed", changed, data);

      box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
      gtk_box_append (GTK_BOX (box), rush_label_new (_ (field->label), "small faded"));
      gtk_box_append (GTK_BOX (box), control);
      gtk_grid_attach (grid, box, count % COLUMNS, count / COLUMNS, 1, 1);
      count++;
    }
}

void
rush_line_append_option (GString *line, const char *key, const char *value)
{
  g_autofree char *text = g_strstrip (g_strdup (value != NULL ? value : ""));
  g_autofree char *quoted = rush_quote_word (text);

  if (*text != '\0')
    g_string_append_printf (line, " %s=%s", key, quoted);
}

static const char *
value_of (GtkWidget *control)
{
  const GPtrArray *values = g_object_get_data (G_OBJECT (control), "values");
  guint selected;

  if (values == NULL)
    return gtk_editable_get_text (GTK_EDITABLE (control));
  selected = gtk_drop_down_get_selected (GTK_DROP_DOWN (control));
  return selected > 0 && selected <= values->len ? values->pdata[selected - 1] : NULL;
}

void
rush_details_append (GtkGrid *grid, GString *line)
{
  RUSH_EACH_CHILD (box, grid)
    {
      GtkWidget *control = gtk_widget_get_last_child (box);

      rush_line_append_option (line, gtk_widget_get_name (control), value_of (control));
    }
}

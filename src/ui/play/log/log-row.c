#include "ui/play/log/log-row.h"

#include "ui/widgets/widgets.h"

/* A row shows no more of a text than this, so that no entry is slow to lay out. */
#define MOST_CHARACTERS 1000

/* The mark in the margin says what the colour says. */
static const struct
{
  const char *css_class;
  const char *mark;
} kinds[] = {
  [RUSH_LOG_NOTE] = { "note", "" },       [RUSH_LOG_ROLL] = { "roll", "•" },
  [RUSH_LOG_GOOD] = { "good", "+" },      [RUSH_LOG_BAD] = { "bad", "×" },
  [RUSH_LOG_WARNING] = { "due", "!" },    [RUSH_LOG_MILESTONE] = { "milestone", "§" },
  [RUSH_LOG_HEADING] = { "chapter", "" },
};

const RushLogEntry *
rush_log_row_get_entry (GtkWidget *row)
{
  return g_object_get_data (G_OBJECT (row), "entry");
}

static void
on_released (GtkWidget *row)
{
  const RushLogEntry *entry = rush_log_row_get_entry (row);
  g_autofree char *address = g_strdup_printf ("table/%s/%d", entry->table, entry->row);

  gtk_widget_activate_action (row, "win.go", "s", address);
}

static GtkWidget *
text_new (const char *text, const char *css_classes)
{
  g_autofree char *shown = rush_text_shorten (text, MOST_CHARACTERS);
  GtkWidget *label = rush_paragraph_new (shown, css_classes);

  gtk_widget_set_hexpand (label, TRUE);
  return label;
}

GtkWidget *
rush_log_row_new (const RushLogEntry *entry)
{
  /* A horizontal box would lay a paragraph out many times, in search of a width for its height. */
  GtkWidget *row = g_object_new (GTK_TYPE_GRID, "css-name", "entry-row", NULL);
  GtkWidget *mark = g_object_new (GTK_TYPE_LABEL, "label", kinds[entry->kind].mark, "yalign", 0.0,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (row, kinds[entry->kind].css_class);
  gtk_widget_add_css_class (mark, "mark");
  gtk_grid_attach (GTK_GRID (row), mark, 0, 0, 1, entry->breakdown != NULL ? 2 : 1);
  gtk_grid_attach (
      GTK_GRID (row),
      text_new (entry->text, entry->kind == RUSH_LOG_HEADING ? "text card-title" : "text"), 1, 0, 1,
      1);
  if (entry->breakdown != NULL)
    gtk_grid_attach (GTK_GRID (row), text_new (entry->breakdown, "small faded"), 1, 1, 1, 1);

  if (entry->table != NULL)
    {
      GtkGesture *click = gtk_gesture_click_new ();

      g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), row);
      gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (click));
      gtk_widget_set_cursor_from_name (row, "pointer");
    }

  g_object_set_data_full (G_OBJECT (row), "entry", rush_record_ref (entry), rush_record_unref);
  return row;
}

#include "ui/widgets/rolled-entry.h"

#include <glib/gi18n.h>

#include "ui/widgets/widgets.h"

struct _RushRolledEntry
{
  GtkEntry parent_instance;
};

G_DEFINE_FINAL_TYPE (RushRolledEntry, rush_rolled_entry, GTK_TYPE_ENTRY)

void
rush_rolled_entry_run (RushRolledEntry *self, const char *line)
{
  g_autofree char *dice = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self)));

  g_strstrip (g_strdelimit (dice, ",\n", ' '));
  gtk_editable_set_text (GTK_EDITABLE (self), "");
  rush_widget_run (self, "%s%s%s", line, *dice != '\0' ? " rolled " : "", dice);
}

static void
on_run (RushRolledEntry *self, GVariant *line)
{
  rush_rolled_entry_run (self, g_variant_get_string (line, NULL));
}

void
rush_rolled_entry_serve (RushRolledEntry *self, GtkWidget *scope)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) run = g_simple_action_new ("run", G_VARIANT_TYPE_STRING);

  g_signal_connect_object (run, "activate", G_CALLBACK (on_run), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (run));
  gtk_widget_insert_action_group (scope, "rolled", G_ACTION_GROUP (group));
}

static void
rush_rolled_entry_class_init (RushRolledEntryClass *klass)
{
}

static void
rush_rolled_entry_init (RushRolledEntry *self)
{
  gtk_editable_set_width_chars (GTK_EDITABLE (self), 8);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (self), 8);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self), _ ("Real dice"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self),
                               _ ("What real dice showed: a number for each die, or a total such "
                                  "as =11. Left empty, Rushlight rolls."));
  gtk_widget_add_css_class (GTK_WIDGET (self), "compact");
  rush_widget_set_label (self, _ ("Real dice"));
  rush_entry_pass_on_undo (self);
}

#include "ui/editor/fields.h"

#include <glib/gi18n.h>

#include "ui/widgets/widgets.h"

static gpointer
record_of (gpointer widget)
{
  return g_object_get_data (widget, "record");
}

static const RushField *
field_of (gpointer widget)
{
  return g_object_get_data (widget, "field");
}

static void
bind (gpointer widget, gpointer record, const char *field)
{
  g_object_set_data_full (widget, "record", rush_record_ref (record), rush_record_unref);
  if (field != NULL)
    g_object_set_data (widget, "field",
                       (gpointer) rush_shape_find_field (((RushRecord *) record)->shape, field));
}

static void
mark (GtkEntry *entry, const GError *error)
{
  rush_widget_set_class (entry, "error", error != NULL);
  gtk_entry_set_icon_from_icon_name (entry, GTK_ENTRY_ICON_SECONDARY,
                                     error != NULL ? "dialog-warning-symbolic" : NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (entry), error != NULL ? error->message : NULL);
}

static void
on_text_changed (GtkEntry *entry)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));
  g_autoptr (GError) error = NULL;

  rush_field_parse (field_of (entry), record_of (entry), text, &error);
  mark (entry, error);
}

void
rush_field_entry_refresh (GtkWidget *entry)
{
  g_autofree char *text = rush_field_to_string (field_of (entry), record_of (entry));

  g_signal_handlers_block_by_func (entry, on_text_changed, NULL);
  gtk_editable_set_text (GTK_EDITABLE (entry), text != NULL ? text : "");
  g_signal_handlers_unblock_by_func (entry, on_text_changed, NULL);
  mark (GTK_ENTRY (entry), NULL);
}

GtkWidget *
rush_field_entry_new (gpointer record, const char *field, const char *label, int width)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "width-chars", width > 0 ? width : 3, "max-width-chars",
                    width > 0 ? width : 12, "hexpand", width == 0, NULL);

  bind (entry, record, field);
  gtk_widget_add_css_class (entry, "compact");
  rush_widget_set_label (entry, label);
  if (field_of (entry)->type == RUSH_FIELD_INT && field_of (entry)->initial != RUSH_UNSET)
    {
      g_autofree char *initial = g_strdup_printf ("%d", field_of (entry)->initial);

      gtk_entry_set_placeholder_text (GTK_ENTRY (entry), initial);
    }
  g_signal_connect (entry, "changed", G_CALLBACK (on_text_changed), NULL);
  rush_field_entry_refresh (entry);
  return entry;
}

static void
on_toggled (GtkCheckButton *check)
{
  RUSH_MEMBER (gboolean, record_of (check), field_of (check)) = gtk_check_button_get_active (check);
}

GtkWidget *
rush_field_check_new (gpointer record, const char *field, const char *label)
{
  GtkWidget *check = gtk_check_button_new_with_label (label);

  bind (check, record, field);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (check),
                               RUSH_MEMBER (gboolean, record, field_of (check)));
  g_signal_connect (check, "toggled", G_CALLBACK (on_toggled), NULL);
  return check;
}

GtkWidget *
rush_captioned_new (const char *caption, GtkWidget *control, GtkOrientation orientation)
{
  GtkWidget *box = gtk_box_new (orientation, orientation == GTK_ORIENTATION_VERTICAL ? 2 : 5);

  gtk_box_append (GTK_BOX (box), rush_label_new (caption, "small faded"));
  gtk_box_append (GTK_BOX (box), control);
  return box;
}

char *
rush_fields_find_fault (GtkWidget *root)
{
  char *fault = NULL;

  if (field_of (root) != NULL && gtk_widget_has_css_class (root, "error"))
    {
      gtk_widget_grab_focus (root);
      return g_strdup (gtk_widget_get_tooltip_text (root));
    }
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL && fault == NULL;
       child = gtk_widget_get_next_sibling (child))
    fault = gtk_widget_get_visible (child) ? rush_fields_find_fault (child) : NULL;
  return fault;
}

typedef struct
{
  const RushListKind *kind;
  GPtrArray *records;
  gpointer data;
  GtkBox *box;
  GtkWidget *add;
} List;

static void
free_list (gpointer data)
{
  g_ptr_array_unref (((List *) data)->records);
  g_free (data);
}

static void
on_remove (GtkWidget *button, List *self)
{
  g_ptr_array_remove (self->records, record_of (button));
  gtk_widget_grab_focus (self->add);
  gtk_box_remove (self->box, gtk_widget_get_parent (button));
}

static GtkWidget *
add_row (List *self, gpointer record)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *content = self->kind->row_new (record, self->data);
  GtkWidget *remove = g_object_new (
      GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "tooltip-text",
      _(self->kind->remove_label), "valign", GTK_ALIGN_START, "has-frame", FALSE, NULL);

  bind (remove, record, NULL);
  gtk_widget_add_css_class (remove, "compact");
  rush_widget_set_label (remove, _(self->kind->remove_label));
  g_signal_connect (remove, "clicked", G_CALLBACK (on_remove), self);
  gtk_widget_set_hexpand (content, TRUE);
  gtk_box_append (GTK_BOX (row), content);
  gtk_box_append (GTK_BOX (row), remove);
  gtk_box_insert_child_after (self->box, row, gtk_widget_get_prev_sibling (self->add));
  return row;
}

static void
on_add (List *self)
{
  gpointer record = self->kind->record_new (self->data);

  g_ptr_array_add (self->records, record);
  gtk_widget_child_focus (add_row (self, record), GTK_DIR_TAB_FORWARD);
}

GtkWidget *
rush_field_list_new (const RushListKind *kind, GPtrArray *records, gpointer data)
{
  List *self = g_new (List, 1);

  *self = (List){ kind, g_ptr_array_ref (records), data,
                  GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 5)),
                  gtk_button_new_with_label (_(kind->add_label)) };
  g_object_set_data_full (G_OBJECT (self->box), "list", self, free_list);
  gtk_widget_add_css_class (self->add, "chip");
  gtk_widget_set_halign (self->add, GTK_ALIGN_START);
  g_signal_connect_swapped (self->add, "clicked", G_CALLBACK (on_add), self);
  gtk_box_append (self->box, self->add);
  RUSH_EACH (RushRecord, record, records)
    add_row (self, record);
  return GTK_WIDGET (self->box);
}

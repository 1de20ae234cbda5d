#include "ui/prep/editor/record-rows.h"

#include <glib/gi18n.h>

#include "base/record/record.h"
#include "ui/widgets/widgets.h"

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
  gtk_widget_grab_focus (self->add);
  g_ptr_array_remove (self->records, g_object_get_data (G_OBJECT (button), "record"));
  gtk_box_remove (self->box, gtk_widget_get_parent (button));
  gtk_widget_activate_action (self->add, "form.step", NULL);
}

static GtkWidget *
add_row (List *self, gpointer record)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *content = self->kind->row_new (record, self->data);
  GtkWidget *remove = g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic",
                                    "tooltip-text", _ (self->kind->remove_label), "valign",
                                    GTK_ALIGN_START, "has-frame", FALSE, NULL);

  g_object_set_data_full (G_OBJECT (remove), "record", rush_record_ref (record), rush_record_unref);
  gtk_widget_add_css_class (remove, "compact");
  rush_widget_set_label (remove, _ (self->kind->remove_label));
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

  gtk_widget_activate_action (self->add, "form.step", NULL);
  g_ptr_array_add (self->records, record);
  gtk_widget_child_focus (add_row (self, record), GTK_DIR_TAB_FORWARD);
}

GtkWidget *
rush_record_rows_new (const RushListKind *kind, GPtrArray *records, gpointer data)
{
  List *self = g_new (List, 1);

  *self = (List){ kind, g_ptr_array_ref (records), data,
                  GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 5)),
                  gtk_button_new_with_mnemonic (_ (kind->add_label)) };
  g_object_set_data_full (G_OBJECT (self->box), "list", self, free_list);
  gtk_widget_add_css_class (self->add, "chip");
  gtk_widget_set_halign (self->add, GTK_ALIGN_START);
  g_signal_connect_swapped (self->add, "clicked", G_CALLBACK (on_add), self);
  gtk_box_append (self->box, self->add);
  RUSH_EACH (RushRecord, record, records)
    add_row (self, record);
  return GTK_WIDGET (self->box);
}

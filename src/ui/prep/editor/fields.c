#include "ui/prep/editor/fields.h"

#include "storage/drafts.h"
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
  g_object_set_data (
      widget, "field",
      (gpointer) rush_record_type_find_field (((RushRecord *) record)->record_type, field));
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

/* Setting an entry's text empties it first, which the record must not take for an edit. */
static void
set_text (gpointer entry, const char *text)
{
  g_signal_handlers_block_by_func (entry, on_text_changed, NULL);
  gtk_editable_set_text (entry, text != NULL ? text : "");
  g_signal_handlers_unblock_by_func (entry, on_text_changed, NULL);
}

void
rush_field_entry_refresh (GtkWidget *entry)
{
  g_autofree char *text = rush_field_to_string (field_of (entry), record_of (entry));

  set_text (entry, text);
  mark (GTK_ENTRY (entry), NULL);
}

gboolean
rush_field_entry_is_marked (GtkWidget *entry)
{
  return gtk_widget_has_css_class (entry, "error");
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
  RUSH_FIELD_VALUE (gboolean, record_of (check), field_of (check)) =
      gtk_check_button_get_active (check);
}

GtkWidget *
rush_field_check_new (gpointer record, const char *field, const char *label)
{
  GtkWidget *check = gtk_check_button_new_with_label (label);

  bind (check, record, field);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (check),
                               RUSH_FIELD_VALUE (gboolean, record, field_of (check)));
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

static void
add_entries (GPtrArray *entries, GtkWidget *widget)
{
  if (GTK_IS_ENTRY (widget))
    {
      if (field_of (widget) != NULL)
        g_ptr_array_add (entries, widget);
      return;
    }
  RUSH_EACH_CHILD (child, widget)
    add_entries (entries, child);
}

/* The place of a RushInvalidText is an index into this list. The caller frees the array. */
static GPtrArray *
list_entries (GtkWidget *root)
{
  GPtrArray *entries = g_ptr_array_new ();

  add_entries (entries, root);
  return entries;
}

void
rush_fields_list_invalid_texts (GtkWidget *root, GPtrArray *invalid_texts)
{
  g_autoptr (GPtrArray) entries = list_entries (root);

  g_ptr_array_set_size (invalid_texts, 0);
  RUSH_EACH (GtkWidget, entry, entries)
    if (rush_field_entry_is_marked (entry))
      {
        RushInvalidText *invalid_text = rush_record_new (&rush_invalid_text_type);

        invalid_text->place = (int) entry_index;
        invalid_text->field = g_strdup (field_of (entry)->name);
        rush_field_parse (rush_record_type_find_field (&rush_invalid_text_type, "text"),
                          invalid_text, gtk_editable_get_text (GTK_EDITABLE (entry)), NULL);
        g_ptr_array_add (invalid_texts, invalid_text);
      }
}

void
rush_fields_show_invalid_texts (GtkWidget *root, const GPtrArray *invalid_texts)
{
  g_autoptr (GPtrArray) entries = list_entries (root);

  RUSH_EACH (const RushInvalidText, invalid_text, invalid_texts)
    {
      GtkEditable *entry =
          (guint) invalid_text->place < entries->len ? entries->pdata[invalid_text->place] : NULL;

      if (entry == NULL || g_strcmp0 (field_of (entry)->name, invalid_text->field) != 0)
        continue;
      set_text (entry, invalid_text->text);
      on_text_changed (GTK_ENTRY (entry));
    }
}

gboolean
rush_fields_focus_first (GtkWidget *root)
{
  g_autoptr (GPtrArray) entries = list_entries (root);

  return gtk_widget_grab_focus (entries->pdata[0]);
}

char *
rush_fields_show_fault (GtkWidget *root)
{
  g_autoptr (GPtrArray) entries = list_entries (root);

  RUSH_EACH (GtkWidget, entry, entries)
    if (rush_field_entry_is_marked (entry))
      {
        gtk_widget_grab_focus (entry);
        return g_strdup (gtk_widget_get_tooltip_text (entry));
      }
  return NULL;
}

void
rush_fields_show_change (GtkWidget *root, GtkWidget *old_root)
{
  g_autoptr (GPtrArray) entries = list_entries (root);
  g_autoptr (GPtrArray) old = list_entries (old_root);

  RUSH_EACH (GtkEditable, entry, entries)
    if (gtk_widget_is_visible (GTK_WIDGET (entry))
        && (entry_index >= old->len
            || !g_str_equal (gtk_editable_get_text (entry),
                             gtk_editable_get_text (old->pdata[entry_index]))))
      {
        gtk_widget_grab_focus (GTK_WIDGET (entry));
        return;
      }
  rush_fields_focus_first (root);
}

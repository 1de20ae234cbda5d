#include "ui/editor/form.h"

#include <glib/gi18n.h>

#include "rules/error.h"
#include "rules/words.h"
#include "ui/editor/fields.h"
#include "ui/editor/monster-form.h"
#include "ui/editor/table-form.h"
#include "ui/widgets/widgets.h"

GtkWidget *
rush_form_new (const RushRules *rules, RushEntry *entry)
{
  if (rush_entry_kind (entry) == RUSH_KIND_TABLE)
    return rush_table_form_new (rules, (RushTable *) entry);
  return rush_monster_form_new (rules, (RushMonster *) entry);
}

gboolean
rush_form_check (GtkWidget *form, const RushEntry *entry, GError **error)
{
  g_autofree char *fault = rush_fields_find_fault (form);
  gboolean is_table = rush_entry_kind (entry) == RUSH_KIND_TABLE;
  const RushTable *table = (const RushTable *) entry;

  if (fault != NULL)
    return rush_fail (error, RUSH_ERROR_INVALID, "%s", fault);
  if (entry->title == NULL)
    return rush_fail (error, RUSH_ERROR_INVALID, "%s",
                      is_table ? _("Give the table a title") : _("Give the monster a name"));
  if (!is_table)
    return rush_hit_dice_is_set (((const RushMonster *) entry)->hd)
           || rush_fail (error, RUSH_ERROR_INVALID, _("Give the monster its hit dice"));

  RUSH_EACH (RushRow, row, table->rows)
    if (table->die != NULL && !row->on.is_set)
      {
        rush_table_form_show_row (RUSH_TABLE_FORM (form), row);
        return rush_fail (error, RUSH_ERROR_INVALID,
                          _("Row %u needs a roll such as 3, 3-5 or 10+"), row_index + 1);
      }
  return TRUE;
}

static gpointer
paragraph_new (gpointer data)
{
  return rush_record_new (&rush_paragraph_shape);
}

static void
on_paragraph_changed (GtkTextBuffer *buffer, RushParagraph *paragraph)
{
  g_autofree char *text = NULL;

  g_object_get (buffer, "text", &text, NULL);
  rush_field_parse (rush_shape_find_field (&rush_paragraph_shape, "text"), paragraph,
                    rush_text_squeeze (text), NULL);
}

static GtkWidget *
paragraph_row_new (gpointer record, gpointer data)
{
  const RushParagraph *paragraph = record;
  GtkWidget *view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                    "left-margin", 8, "right-margin", 8, "top-margin", 4, "bottom-margin", 4, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));

  gtk_text_buffer_set_text (buffer, paragraph->text != NULL ? paragraph->text : "", -1);
  g_object_set_data_full (G_OBJECT (buffer), "paragraph", rush_record_ref (record),
                          rush_record_unref);
  g_signal_connect (buffer, "changed", G_CALLBACK (on_paragraph_changed), record);
  gtk_widget_add_css_class (view, "form-paragraph");
  rush_widget_set_label (view, _("Paragraph"));
  return view;
}

GtkWidget *
rush_paragraph_list_new (RushEntry *entry)
{
  static const RushListKind kind = { N_ ("Add Paragraph"), N_ ("Remove this paragraph"),
                                     paragraph_new, paragraph_row_new };

  return rush_field_list_new (&kind, entry->paragraphs, NULL);
}

#include "ui/prep/editor/paragraph-list.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "ui/prep/editor/fields.h"
#include "ui/prep/editor/record-rows.h"
#include "ui/widgets/widgets.h"

static gpointer
paragraph_new (gpointer data)
{
  return rush_record_new (&rush_paragraph_type);
}

static void
on_paragraph_changed (GtkTextBuffer *buffer, RushParagraph *paragraph)
{
  g_autofree char *text = NULL;

  g_object_get (buffer, "text", &text, NULL);
  rush_field_parse (rush_record_type_find_field (&rush_paragraph_type, "text"), paragraph,
                    rush_text_squeeze (text), NULL);
}

static gboolean
resize (gpointer view)
{
  gtk_widget_queue_resize (view);
  return G_SOURCE_REMOVE;
}

/* In GTK 4.8, a text view learns its height while it is being given one, and does not ask again. */
static void
on_text_height_changed (GtkWidget *view)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, resize, g_object_ref (view), g_object_unref);
}

static GtkWidget *
paragraph_row_new (gpointer record, gpointer data)
{
  const RushParagraph *paragraph = record;
  GtkWidget *view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                    "left-margin", 8, "right-margin", 8, "top-margin", 4, "bottom-margin", 4, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  g_autofree char *when = NULL;
  g_autofree char *caption = NULL;

  gtk_text_buffer_set_text (buffer, paragraph->text != NULL ? paragraph->text : "", -1);
  g_object_set_data_full (G_OBJECT (buffer), "paragraph", rush_record_ref (record),
                          rush_record_unref);
  g_signal_connect (buffer, "changed", G_CALLBACK (on_paragraph_changed), record);
  gtk_widget_add_css_class (view, "form-paragraph");
  rush_widget_set_label (view, _ ("Paragraph"));
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)), "notify::upper",
                           G_CALLBACK (on_text_height_changed), view, G_CONNECT_SWAPPED);
  if (paragraph->when == NULL)
    return view;

  when = g_strjoinv (", ", paragraph->when);
  caption = g_strdup_printf (_ ("Only with %s"), when);
  gtk_widget_set_hexpand (view, TRUE);
  return rush_captioned_new (caption, view, GTK_ORIENTATION_HORIZONTAL);
}

GtkWidget *
rush_paragraph_list_new (RushEntry *entry)
{
  static const RushListKind kind = { N_ ("Add Para_graph"), N_ ("Remove this paragraph"),
                                     paragraph_new, paragraph_row_new };

  return rush_record_rows_new (&kind, entry->paragraphs, NULL);
}

#include "ui/window/box/suggestion-row.h"

#include "ui/widgets/widgets.h"

#define MOST_CHARACTERS 110
#define MOST_PREVIEW_CHARACTERS 300
#define MOST_BYTES_BEFORE_MARK 48

struct _RushSuggestionRow
{
  GtkListBoxRow parent_instance;

  GtkOrientable *texts;
  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *tag;
};

G_DEFINE_FINAL_TYPE (RushSuggestionRow, rush_suggestion_row, GTK_TYPE_LIST_BOX_ROW)

/* Returns how many bytes to leave out at the start of @text, so that its first match is in view. */
static guint
lead_in (const char *text, const GArray *marks)
{
  guint first =
      marks != NULL && marks->len > 0 ? g_array_index (marks, RushMatchRange, 0).start : 0;
  guint skipped = first > MOST_BYTES_BEFORE_MARK ? first - MOST_BYTES_BEFORE_MARK / 2 : 0;

  while (skipped > 0 && skipped < first && text[skipped - 1] != ' ')
    skipped++;
  return skipped;
}

static void
add_mark (PangoAttrList *list, PangoAttribute *attribute, const RushMatchRange *mark, int shift)
{
  attribute->start_index = mark->start + shift;
  attribute->end_index = mark->end + shift;
  pango_attr_list_insert (list, attribute);
}

static void
show_marked (GtkLabel *label, const char *text, const GArray *marks, guint most)
{
  GdkRGBA ember = rush_widget_lookup_color (label, "rush_ember");
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  guint skipped = lead_in (text, marks);
  const char *ellipsis = skipped > 0 ? "… " : "";
  g_autofree char *rest = rush_text_shorten (text != NULL ? text + skipped : NULL, most);
  g_autofree char *shown = g_strconcat (ellipsis, rest, NULL);
  int shift = (int) strlen (ellipsis) - (int) skipped;

  for (guint i = 0; marks != NULL && i < marks->len; i++)
    {
      const RushMatchRange *mark = &g_array_index (marks, RushMatchRange, i);

      add_mark (attributes, pango_attr_underline_new (PANGO_UNDERLINE_SINGLE), mark, shift);
      add_mark (attributes,
                pango_attr_foreground_new ((guint16) (ember.red * G_MAXUINT16),
                                           (guint16) (ember.green * G_MAXUINT16),
                                           (guint16) (ember.blue * G_MAXUINT16)),
                mark, shift);
    }
  rush_label_update (label, shown);
  gtk_label_set_attributes (label, attributes);
}

void
rush_suggestion_row_show (RushSuggestionRow *self, const RushSuggestion *item)
{
  gboolean runs = item->kind == RUSH_SUGGESTION_RUN;
  gboolean goes = item->kind == RUSH_SUGGESTION_GO;

  rush_widget_set_class (self, "run", runs);
  rush_widget_set_class (self, "go", goes);
  rush_widget_set_class (self->tag, "key", !goes);
  gtk_orientable_set_orientation (self->texts,
                                  goes ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_label_set_wrap (self->title, runs);
  gtk_label_set_ellipsize (self->title, runs ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);

  show_marked (self->title, item->title, item->title_marks,
               runs ? MOST_PREVIEW_CHARACTERS : MOST_CHARACTERS);
  show_marked (self->detail, item->detail, item->detail_marks, MOST_CHARACTERS);
  rush_label_update (self->tag, item->tag);
  rush_widget_set_label (self, gtk_label_get_text (self->title));
}

static void
rush_suggestion_row_class_init (RushSuggestionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RUSH_SET_TEMPLATE (widget_class, "window/box/suggestion-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RushSuggestionRow, texts);
  gtk_widget_class_bind_template_child (widget_class, RushSuggestionRow, title);
  gtk_widget_class_bind_template_child (widget_class, RushSuggestionRow, detail);
  gtk_widget_class_bind_template_child (widget_class, RushSuggestionRow, tag);
}

static void
rush_suggestion_row_init (RushSuggestionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

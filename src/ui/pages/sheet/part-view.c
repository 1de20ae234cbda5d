#include "ui/pages/sheet/part-view.h"

#include "ui/pages/sheet/sheet-row.h"
#include "ui/widgets/offers.h"
#include "ui/widgets/widgets.h"

struct _RushPartView
{
  GtkBox parent_instance;

  GtkWidget *title;
  GtkWidget *rows;
  GtkWidget *offers;
  RushSheetPart *part;
};

G_DEFINE_FINAL_TYPE (RushPartView, rush_part_view, GTK_TYPE_BOX)

static guint line_chosen_signal;

static gboolean
is_clickable (const RushSheetLine *line)
{
  return line->click != NULL || line->edit != NULL || line->offers->len > 0;
}

static RushSheetRow *
row_in (GtkWidget *widget)
{
  return RUSH_SHEET_ROW (GTK_IS_BUTTON (widget) ? gtk_button_get_child (GTK_BUTTON (widget))
                                                : widget);
}

static void
on_clicked (RushPartView *self, GtkWidget *button)
{
  g_autoptr (RushSheetLine) line = rush_record_ref (rush_sheet_row_get (row_in (button)));

  g_signal_emit (self, line_chosen_signal, 0, button, line);
}

static GtkWidget *
row_new (RushPartView *self, gboolean clickable)
{
  GtkWidget *row = g_object_new (RUSH_TYPE_SHEET_ROW, NULL);
  GtkWidget *button;

  if (!clickable)
    return row;
  button = g_object_new (GTK_TYPE_BUTTON, "child", row, "has-frame", FALSE, NULL);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
  return button;
}

static void
show_line (GtkWidget *widget, const RushSheetLine *line)
{
  g_autofree char *name = g_strjoin (": ", line->label, line->value, NULL);

  rush_sheet_row_set (row_in (widget), line);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  line->breakdown != NULL ? line->breakdown : "", -1);
}

void
rush_part_view_set (RushPartView *self, const RushSheetPart *part)
{
  GtkWidget *child = gtk_widget_get_first_child (self->rows);

  if (self->part != NULL && rush_record_equal (self->part, part))
    return;
  g_clear_pointer (&self->part, rush_record_unref);
  self->part = rush_record_ref (part);
  rush_label_update (self->title, part->title);
  rush_offer_bar_set (RUSH_OFFER_BAR (self->offers), part->offers);

  for (guint i = 0; i < part->lines->len || child != NULL; i++)
    {
      GtkWidget *next = child != NULL ? gtk_widget_get_next_sibling (child) : NULL;
      const RushSheetLine *line = i < part->lines->len ? part->lines->pdata[i] : NULL;

      if (child != NULL && (line == NULL || GTK_IS_BUTTON (child) != is_clickable (line)))
        g_clear_pointer (&child, gtk_widget_unparent);
      if (child == NULL && line != NULL)
        {
          child = row_new (self, is_clickable (line));
          gtk_widget_insert_before (child, self->rows, next);
        }
      if (line != NULL)
        show_line (child, line);
      child = next;
    }
}

static void
rush_part_view_dispose (GObject *object)
{
  g_clear_pointer (&RUSH_PART_VIEW (object)->part, rush_record_unref);

  G_OBJECT_CLASS (rush_part_view_parent_class)->dispose (object);
}

static void
rush_part_view_class_init (RushPartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  line_chosen_signal =
      g_signal_new ("line-chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 2, GTK_TYPE_WIDGET, G_TYPE_POINTER);

  G_OBJECT_CLASS (klass)->dispose = rush_part_view_dispose;
  gtk_widget_class_set_css_name (widget_class, "part");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
rush_part_view_init (RushPartView *self)
{

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "paper-card");
  self->title = rush_label_new (NULL, "card-title");
  self->rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  self->offers = rush_offer_bar_new ();
  gtk_label_set_ellipsize (GTK_LABEL (self->title), PANGO_ELLIPSIZE_END);
  gtk_widget_add_css_class (self->rows, "banded");
  gtk_widget_add_css_class (self->offers, "buttons");
  gtk_box_append (GTK_BOX (self), self->title);
  gtk_box_append (GTK_BOX (self), self->rows);
  gtk_box_append (GTK_BOX (self), self->offers);
}

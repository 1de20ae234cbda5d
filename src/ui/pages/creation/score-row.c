#include "ui/pages/creation/score-row.h"

#include <glib/gi18n.h>

#include "rules/creature/breakdown.h"
#include "ui/widgets/widgets.h"

struct _RushScoreRow
{
  GtkBox parent_instance;

  GtkEditable *entries[RUSH_N_ATTRIBUTES];
  GtkWidget *places[RUSH_N_ATTRIBUTES];
  RushRoller roller;
  RushDice *dice;
  int waiting; /* The roll that is to be placed */
};

G_DEFINE_FINAL_TYPE (RushScoreRow, rush_score_row, GTK_TYPE_BOX)

static guint changed_signal;
static guint rolled_signal;

const char *
rush_score_row_get (RushScoreRow *self, RushAttribute attribute)
{
  return gtk_editable_get_text (self->entries[attribute]);
}

static void
set_score (RushScoreRow *self, RushAttribute attribute, int score)
{
  g_autofree char *text = g_strdup_printf ("%d", score);

  gtk_editable_set_text (self->entries[attribute], text);
}

static void
offer_next_roll (RushScoreRow *self)
{
  GtkWidget *first = NULL;

  self->waiting = rush_dice_roll (self->dice, &self->roller, NULL);
  for (RushAttribute each = 0; each < RUSH_N_ATTRIBUTES; each++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Put %d"), self->waiting);
      g_autofree char *name =
          g_strdup_printf (_ ("Put the roll in %s"), rush_attribute_title (each));
      gboolean is_open = *rush_score_row_get (self, each) == '\0';

      gtk_button_set_label (GTK_BUTTON (self->places[each]), label);
      gtk_widget_set_tooltip_text (self->places[each], name);
      gtk_widget_set_visible (self->places[each], is_open);
      if (is_open && first == NULL)
        first = self->places[each];
    }
  if (first != NULL)
    gtk_widget_grab_focus (first);
  else
    g_signal_emit (self, rolled_signal, 0);
}

static void
on_place (RushScoreRow *self, GtkWidget *button)
{
  for (RushAttribute each = 0; each < RUSH_N_ATTRIBUTES; each++)
    if (self->places[each] == button)
      set_score (self, each, self->waiting);
  offer_next_roll (self);
}

void
rush_score_row_roll (RushScoreRow *self, const RushDice *dice, gboolean one_by_one)
{
  g_clear_pointer (&self->dice, rush_dice_unref);
  self->dice = rush_dice_ref ((RushDice *) dice);
  for (RushAttribute each = 0; each < RUSH_N_ATTRIBUTES; each++)
    if (one_by_one)
      gtk_editable_set_text (self->entries[each], "");
    else
      set_score (self, each, rush_dice_roll (dice, &self->roller, NULL));
  offer_next_roll (self);
}

static void
on_typed (RushScoreRow *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
add_column (RushScoreRow *self, RushAttribute attribute)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *label = rush_label_new (rush_attribute_title (attribute), "small faded");
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "activates-default", TRUE, "width-chars", 2,
                                   "max-width-chars", 2, "xalign", 0.5, NULL);
  GtkWidget *place = g_object_new (GTK_TYPE_BUTTON, "visible", FALSE, NULL);

  g_object_set (label, "xalign", 0.5, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  rush_widget_set_label (entry, rush_attribute_title (attribute));
  gtk_widget_add_css_class (column, "score");
  gtk_widget_add_css_class (place, "compact");
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (place, "clicked", G_CALLBACK (on_place), self);
  gtk_box_append (GTK_BOX (column), label);
  gtk_box_append (GTK_BOX (column), entry);
  gtk_box_append (GTK_BOX (column), place);
  gtk_box_append (GTK_BOX (self), column);
  self->entries[attribute] = GTK_EDITABLE (entry);
  self->places[attribute] = place;
}

static void
rush_score_row_finalize (GObject *object)
{
  g_clear_pointer (&RUSH_SCORE_ROW (object)->dice, rush_dice_unref);

  G_OBJECT_CLASS (rush_score_row_parent_class)->finalize (object);
}

static void
rush_score_row_class_init (RushScoreRowClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  rolled_signal = g_signal_new ("rolled", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
  G_OBJECT_CLASS (klass)->finalize = rush_score_row_finalize;
}

static void
rush_score_row_init (RushScoreRow *self)
{
  rush_roller_init (&self->roller, g_random_int ());
  g_object_set (self, "homogeneous", TRUE, "spacing", 6, NULL);
  for (RushAttribute each = 0; each < RUSH_N_ATTRIBUTES; each++)
    add_column (self, each);
}

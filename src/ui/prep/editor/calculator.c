#include "ui/prep/editor/calculator.h"

#include <glib/gi18n.h>

#include "rules/book/challenge.h"
#include "ui/widgets/tab-stop.h"
#include "ui/widgets/widgets.h"

struct _RushCalculator
{
  AdwBin parent_instance;

  GtkWidget *scroller;
  GtkGrid *modifiers;
  GtkSpinButton *further;
  GtkLabel *result;

  const RushRules *rules;
  RushMonster *monster;
  int ticked; /* The levels that the ticked abilities add */
};

G_DEFINE_FINAL_TYPE (RushCalculator, rush_calculator, ADW_TYPE_BIN)

static guint applied_signal;

static void
work_out (RushCalculator *self, RushHitDice hd, char **challenge, int *xp)
{
  RushChallenge found = rush_challenge_work_out (
      self->rules, hd, self->ticked + gtk_spin_button_get_value_as_int (self->further));

  g_free (*challenge);
  *challenge = rush_challenge_to_string (self->rules, found);
  *xp = found.xp;
}

static void
refresh (RushCalculator *self)
{
  g_autofree char *hd = rush_hit_dice_to_string (self->monster->hd);
  g_autofree char *challenge = NULL;
  g_autofree char *text = NULL;
  int xp;

  work_out (self, self->monster->hd, &challenge, &xp);
  text = g_strdup_printf (_ ("HD %s: challenge %s, %d XP"), hd, challenge, xp);
  gtk_label_set_text (self->result, text);
}

static void
on_ticked (GtkCheckButton *check, RushCalculator *self)
{
  int levels = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (check), "levels"));

  self->ticked += gtk_check_button_get_active (check) ? levels : -levels;
  refresh (self);
}

static void
on_apply (RushCalculator *self)
{
  gtk_spin_button_update (self->further);
  work_out (self, self->monster->hd, &self->monster->challenge, &self->monster->xp);
  RUSH_EACH (RushVariant, variant, self->monster->variants)
    work_out (self, variant->hd, &variant->challenge, &variant->xp);
  g_signal_emit (self, applied_signal, 0);
}

static void
rush_calculator_class_init (RushCalculatorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  applied_signal = g_signal_new ("applied", RUSH_TYPE_CALCULATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_type_ensure (RUSH_TYPE_TAB_STOP);
  RUSH_SET_TEMPLATE (widget_class, "prep/editor/calculator.ui");
  gtk_widget_class_bind_template_child (widget_class, RushCalculator, scroller);
  gtk_widget_class_bind_template_child (widget_class, RushCalculator, modifiers);
  gtk_widget_class_bind_template_child (widget_class, RushCalculator, further);
  gtk_widget_class_bind_template_child (widget_class, RushCalculator, result);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
}

static void
rush_calculator_init (RushCalculator *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_modifiers (RushCalculator *self, const RushTable *table)
{
  int half = (int) (table->rows->len + 1) / 2;

  RUSH_EACH (const RushRow, row, table->rows)
    {
      int levels = rush_challenge_modifier_levels (self->rules, row);
      g_autofree char *label =
          g_strdup_printf ("%s (%+d)", rush_table_row_name (table, row), levels);
      GtkWidget *check = gtk_check_button_new_with_label (label);

      g_object_set_data (G_OBJECT (check), "levels", GINT_TO_POINTER (levels));
      g_signal_connect (check, "toggled", G_CALLBACK (on_ticked), self);
      gtk_grid_attach (self->modifiers, check, (int) row_index / half, (int) row_index % half, 1,
                       1);
    }
}

GtkWidget *
rush_calculator_new (const RushRules *rules, RushMonster *monster)
{
  RushCalculator *self = g_object_new (RUSH_TYPE_CALCULATOR, NULL);
  const RushTable *modifiers = rush_challenge_modifiers (rules);

  self->rules = rules;
  self->monster = monster;
  gtk_widget_set_visible (self->scroller, modifiers != NULL);
  if (modifiers != NULL)
    add_modifiers (self, modifiers);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

#include "ui/prep/plans/plans-page.h"

#include <glib/gi18n.h>

#include "play/prep/plans.h"
#include "ui/prep/plans/forecast-pane.h"
#include "ui/prep/plans/plan-editor.h"
#include "ui/widgets/style.h"
#include "ui/widgets/tab-stop.h"
#include "ui/widgets/widgets.h"

struct _RushPlansPage
{
  AdwBin parent_instance;

  GtkStack *states;
  GtkWidget *first_button;
  GtkListBox *list;
  AdwBin *editor_slot;
  RushForecastPane *forecast;
  RushPlanEditor *editor;

  RushDocument *document;
  GPtrArray *listed; /* The plan that each row shows */
  int chosen;        /* Its id */
  int newest;        /* The highest id so far */
  gboolean is_listing;
};

G_DEFINE_FINAL_TYPE (RushPlansPage, rush_plans_page, ADW_TYPE_BIN)

static void
list_plan (RushPlansPage *self, guint index, const RushPlan *plan)
{
  g_autofree char *monsters = NULL;

  if (index < self->listed->len && self->listed->pdata[index] == plan)
    return;
  if (index < self->listed->len)
    g_ptr_array_remove_index (self->listed, index);
  else
    gtk_list_box_append (self->list, gtk_list_box_row_new ());
  g_ptr_array_insert (self->listed, (int) index, rush_record_ref (plan));
  monsters = plan->foe_groups->len > 0 ? rush_foe_groups_describe (plan->foe_groups)
                                       : g_strdup (_ ("No monsters yet"));
  rush_list_row_set_text (gtk_list_box_get_row_at_index (self->list, (int) index), plan->name,
                          monsters);
}

/* A new plan is chosen at once, and a deleted one leaves the choice to its neighbour. */
static guint
choose (RushPlansPage *self, const GPtrArray *plans)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  guint index = row != NULL ? (guint) gtk_list_box_row_get_index (row) : 0;

  RUSH_EACH (const RushPlan, plan, plans)
    if (plan->id > self->newest)
      self->chosen = self->newest = plan->id;
  RUSH_EACH (const RushPlan, plan, plans)
    if (plan->id == self->chosen)
      return plan_index;
  return MIN (index, plans->len - 1);
}

static void
show_plans (RushPlansPage *self, const RushCampaign *campaign)
{
  guint index = choose (self, campaign->plans);
  const RushPlan *plan = g_ptr_array_index (campaign->plans, index);

  self->chosen = plan->id;
  self->is_listing = TRUE;
  RUSH_EACH (const RushPlan, each, campaign->plans)
    list_plan (self, each_index, each);
  for (guint i = self->listed->len; i > campaign->plans->len; i--)
    gtk_list_box_remove (self->list,
                         GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) i - 1)));
  g_ptr_array_set_size (self->listed, (int) campaign->plans->len);
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, (int) index));
  self->is_listing = FALSE;

  rush_plan_editor_show (self->editor, plan);
  rush_forecast_pane_show (self->forecast, campaign, plan);
}

static void
refresh (RushPlansPage *self)
{
  const RushCampaign *campaign = rush_document_get_campaign (self->document);
  gboolean had_keyboard = rush_widget_has_keyboard (self);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gtk_stack_set_visible_child_name (self->states, campaign->plans->len > 0 ? "plans" : "empty");
  if (campaign->plans->len > 0)
    show_plans (self, campaign);
  if (had_keyboard && !rush_widget_has_keyboard (gtk_stack_get_visible_child (self->states)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_row_selected (RushPlansPage *self, GtkListBoxRow *row)
{
  if (self->is_listing || row == NULL)
    return;
  self->chosen = ((const RushPlan *) self->listed->pdata[gtk_list_box_row_get_index (row)])->id;
  refresh (self);
}

static void
on_row_activated (RushPlansPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
}

static void
on_new (RushPlansPage *self)
{
  rush_widget_run (self, "prepare");
  rush_plan_editor_focus_name (self->editor);
}

static void
on_opened (RushPlansPage *self)
{
  self->chosen = self->newest = 0;
}

static gboolean
rush_plans_page_grab_focus (GtkWidget *widget)
{
  RushPlansPage *self = RUSH_PLANS_PAGE (widget);

  if (rush_document_get_campaign (self->document)->plans->len == 0)
    return gtk_widget_grab_focus (self->first_button);
  return gtk_widget_child_focus (GTK_WIDGET (self->list), GTK_DIR_TAB_FORWARD);
}

static void
rush_plans_page_finalize (GObject *object)
{
  RushPlansPage *self = RUSH_PLANS_PAGE (object);

  g_ptr_array_unref (self->listed);
  g_object_unref (self->document);

  G_OBJECT_CLASS (rush_plans_page_parent_class)->finalize (object);
}

static void
rush_plans_page_class_init (RushPlansPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rush_plans_page_finalize;
  widget_class->grab_focus = rush_plans_page_grab_focus;
  g_type_ensure (RUSH_TYPE_FORECAST_PANE);
  g_type_ensure (RUSH_TYPE_TAB_STOP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RUSH_UI_PATH "prep/plans/plans-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RushPlansPage, states);
  gtk_widget_class_bind_template_child (widget_class, RushPlansPage, first_button);
  gtk_widget_class_bind_template_child (widget_class, RushPlansPage, list);
  gtk_widget_class_bind_template_child (widget_class, RushPlansPage, editor_slot);
  gtk_widget_class_bind_template_child (widget_class, RushPlansPage, forecast);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_new);
}

static void
rush_plans_page_init (RushPlansPage *self)
{
  self->listed = rush_record_list_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rush_plans_page_new (RushDocument *document)
{
  RushPlansPage *self = g_object_new (RUSH_TYPE_PLANS_PAGE, NULL);

  self->document = g_object_ref (document);
  self->editor = rush_plan_editor_new (document);
  adw_bin_set_child (self->editor_slot, GTK_WIDGET (self->editor));
  g_signal_connect_object (document, "opened", G_CALLBACK (on_opened), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

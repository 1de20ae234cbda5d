#include "ui/party/offer-popover.h"

#include "campaign/commands/line.h"
#include "ui/style.h"
#include "ui/widgets/offers.h"
#include "ui/widgets/rolled-entry.h"
#include "ui/widgets/widgets.h"

struct _RushOfferPopover
{
  GtkPopover parent_instance;

  GtkWidget *title;
  GtkWidget *sheet_button;
  GtkWidget *prompt_row;
  GtkWidget *entry;
  GtkWidget *verbs;
  GtkWidget *dice;
  GtkGrid *groups;

  int sheet_of;
};

G_DEFINE_FINAL_TYPE (RushOfferPopover, rush_offer_popover, GTK_TYPE_POPOVER)

static void
on_verb (RushOfferPopover *self, GObject *button)
{
  g_autofree char *value = rush_line_quote (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  g_autofree char *line = g_strconcat (g_object_get_data (button, "line"), value, NULL);

  gtk_widget_activate_action (GTK_WIDGET (self), RUSH_ROLLED_ACTION, "s", line);
}

static void
on_enter (RushOfferPopover *self)
{
  on_verb (self, G_OBJECT (gtk_widget_get_first_child (self->verbs)));
}

static void
on_sheet (RushOfferPopover *self)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.sheet", "i", self->sheet_of);
}

/* The command box cannot have the keyboard while a popover is up. */
static void
on_ask (GtkWidget *widget, const char *action, GVariant *line)
{
  gtk_popover_popdown (GTK_POPOVER (widget));
  gtk_widget_activate_action_variant (gtk_widget_get_parent (widget), action, line);
}

static void
show_prompt (RushOfferPopover *self, const RushOfferMenu *menu)
{
  rush_widget_unparent_children (self->verbs);
  RUSH_EACH (const RushOffer, verb, menu->verbs)
    {
      GtkWidget *button = gtk_button_new_with_label (verb->label);

      gtk_widget_add_css_class (button, "compact");
      gtk_widget_add_css_class (button, rush_tone_css_class (verb->tone));
      g_object_set_data_full (G_OBJECT (button), "line", g_strdup (verb->line), g_free);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_verb), self);
      gtk_box_append (GTK_BOX (self->verbs), button);
    }
  gtk_widget_set_visible (self->prompt_row, menu->verbs->len > 0);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), menu->prompt);
  rush_widget_set_label (self->entry, menu->prompt);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), menu->typed != NULL ? menu->typed : "");
  gtk_editable_set_text (GTK_EDITABLE (self->dice), "");
}

static void
show_groups (RushOfferPopover *self, const GPtrArray *groups)
{
  for (int row = 0; row < (int) groups->len || gtk_grid_get_child_at (self->groups, 0, row) != NULL;
       row++)
    {
      const RushOffer *group = row < (int) groups->len ? groups->pdata[row] : NULL;

      if (gtk_grid_get_child_at (self->groups, 0, row) == NULL)
        {
          GtkWidget *heading = rush_label_new (NULL, "pane-heading");
          GtkWidget *bar = rush_offer_bar_new ();

          gtk_widget_set_valign (heading, GTK_ALIGN_START);
          gtk_widget_add_css_class (bar, "buttons");
          gtk_widget_set_hexpand (bar, TRUE);
          gtk_grid_attach (self->groups, heading, 0, row, 1, 1);
          gtk_grid_attach (self->groups, bar, 1, row, 1, 1);
        }
      rush_label_update (gtk_grid_get_child_at (self->groups, 0, row),
                         group != NULL ? group->label : NULL);
      rush_offer_bar_set (RUSH_OFFER_BAR (gtk_grid_get_child_at (self->groups, 1, row)),
                          group != NULL ? group->choices : NULL);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->groups), groups->len > 0);
}

void
rush_offer_popover_open (RushOfferPopover *self, GtkWidget *anchor, const RushOfferMenu *menu)
{
  graphene_rect_t bounds;

  self->sheet_of = menu->sheet_of;
  rush_label_update (self->title, menu->title);
  rush_widget_set_label (self, menu->title);
  gtk_widget_set_visible (self->sheet_button, menu->sheet_of != 0);
  show_prompt (self, menu);
  show_groups (self, menu->groups);

  if (gtk_widget_compute_bounds (anchor, gtk_widget_get_parent (GTK_WIDGET (self)), &bounds))
    gtk_popover_set_pointing_to (
        GTK_POPOVER (self), &(GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y,
                                             (int) bounds.size.width, (int) bounds.size.height });
  gtk_popover_popup (GTK_POPOVER (self));
  if (menu->verbs->len > 0)
    gtk_widget_grab_focus (self->entry);
}

static void
rush_offer_popover_class_init (RushOfferPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RUSH_TYPE_ROLLED_ENTRY);
  gtk_widget_class_install_action (widget_class, "win.ask", "s", on_ask);
  gtk_widget_class_set_template_from_resource (widget_class, RUSH_UI_PATH "offer-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, RushOfferPopover, title);
  gtk_widget_class_bind_template_child (widget_class, RushOfferPopover, sheet_button);
  gtk_widget_class_bind_template_child (widget_class, RushOfferPopover, prompt_row);
  gtk_widget_class_bind_template_child (widget_class, RushOfferPopover, entry);
  gtk_widget_class_bind_template_child (widget_class, RushOfferPopover, verbs);
  gtk_widget_class_bind_template_child (widget_class, RushOfferPopover, dice);
  gtk_widget_class_bind_template_child (widget_class, RushOfferPopover, groups);
  gtk_widget_class_bind_template_callback (widget_class, on_enter);
  gtk_widget_class_bind_template_callback (widget_class, on_sheet);
}

static void
rush_offer_popover_init (RushOfferPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RushOfferPopover *
rush_offer_popover_new (RushDocument *document, GtkWidget *parent, gboolean own_dice)
{
  RushOfferPopover *self = g_object_new (RUSH_TYPE_OFFER_POPOVER, NULL);

  gtk_widget_set_parent (GTK_WIDGET (self), parent);
  gtk_widget_set_visible (self->dice, own_dice);
  if (own_dice)
    rush_rolled_entry_serve (RUSH_ROLLED_ENTRY (self->dice), GTK_WIDGET (self));
  g_signal_connect_object (document, "changed", G_CALLBACK (gtk_popover_popdown), self,
                           G_CONNECT_SWAPPED);
  return self;
}

#include "ui/widgets/offers.h"

#include "ui/widgets/offer-panel.h"
#include "ui/widgets/rolled-entry.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-layout.h"

/* No widget has this action, so a menu item that only informs is shown dimmed. */
#define INERT_ACTION "offer.none"

struct _RushOfferBar
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (RushOfferBar, rush_offer_bar, GTK_TYPE_WIDGET)

const char *
rush_tone_css_class (RushTone tone)
{
  static const char *const classes[] = {
    [RUSH_TONE_PLAIN] = "tone-plain",     [RUSH_TONE_GOOD] = "tone-good",
    [RUSH_TONE_WARNING] = "tone-warning", [RUSH_TONE_DANGER] = "tone-danger",
    [RUSH_TONE_MIND] = "tone-mind",       [RUSH_TONE_MAGIC] = "tone-magic",
  };

  return classes[tone];
}

static gboolean
has_choices (const RushOffer *offer)
{
  return offer->choices != NULL && offer->choices->len > 0;
}

static const char *
action_of (const RushOffer *offer)
{
  if (offer->address != NULL)
    return "win.go";
  return offer->unfinished ? "win.ask" : RUSH_ROLLED_ACTION;
}

static const char *
target_of (const RushOffer *offer)
{
  return offer->address != NULL ? offer->address : offer->line;
}

static GMenuItem *
menu_item_new (const RushOffer *offer)
{
  g_autoptr (GString) label = g_string_new (offer->label);
  GMenuItem *item;

  if (offer->detail != NULL && !has_choices (offer))
    g_string_append_printf (label, " · %s", offer->detail);
  item = rush_menu_item_new (label->str);

  if (has_choices (offer))
    {
      g_autoptr (GMenuModel) choices = rush_offers_to_menu (offer->choices);

      g_menu_item_set_submenu (item, choices);
    }
  else if (target_of (offer) != NULL)
    g_menu_item_set_action_and_target (item, action_of (offer), "s", target_of (offer));
  else
    g_menu_item_set_detailed_action (item, INERT_ACTION);
  return item;
}

GMenuModel *
rush_offers_to_menu (const GPtrArray *offers)
{
  GMenu *menu = g_menu_new ();

  RUSH_EACH (const RushOffer, offer, offers)
    {
      g_autoptr (GMenuItem) item = menu_item_new (offer);

      g_menu_append_item (menu, item);
    }
  return G_MENU_MODEL (menu);
}

static const RushOffer *
offer_of (gpointer widget)
{
  return g_object_get_data (widget, "offer");
}

static void
on_clicked (GtkWidget *button)
{
  /* Running the line may replace this button, and its offer with it. */
  g_autoptr (RushOffer) offer = rush_record_ref (offer_of (button));
  g_autoptr (GtkWidget) bar = g_object_ref (gtk_widget_get_parent (button));

  if (offer->address != NULL && offer->line != NULL)
    gtk_widget_activate_action (bar, RUSH_ROLLED_ACTION, "s", offer->line);
  gtk_widget_activate_action (bar, action_of (offer), "s", target_of (offer));
}

static void
create_menu (GtkMenuButton *button, gpointer unused)
{
  g_autoptr (GMenuModel) menu = NULL;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  if (offer_of (button)->spread)
    {
      GtkWidget *panel = rush_offer_panel_new ();

      rush_offer_panel_set (RUSH_OFFER_PANEL (panel), offer_of (button)->choices);
      gtk_menu_button_set_popover (button, panel);

      /* Beside its button it has the whole height of the screen. */
      gtk_popover_set_position (GTK_POPOVER (panel), GTK_POS_RIGHT);
      return;
    }
  menu = rush_offers_to_menu (offer_of (button)->choices);
  gtk_menu_button_set_menu_model (button, menu);
}

static GtkWidget *
offer_widget_new (const RushOffer *offer, gboolean as_button)
{
  GtkWidget *label = gtk_label_new (offer->label);
  GtkWidget *widget = label;

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  if (has_choices (offer))
    {
      widget = g_object_new (GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow", TRUE, NULL);
      gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (widget), create_menu, NULL, NULL);
    }
  else if (target_of (offer) != NULL)
    {
      widget = g_object_new (GTK_TYPE_BUTTON, "child", label, NULL);
      g_signal_connect (widget, "clicked", G_CALLBACK (on_clicked), NULL);
    }

  gtk_widget_add_css_class (widget, as_button && widget != label ? "compact" : "chip");
  gtk_widget_add_css_class (widget, rush_tone_css_class (offer->tone));
  gtk_widget_set_valign (widget, GTK_ALIGN_CENTER);
  rush_widget_update_tooltip (widget, offer->detail);
  rush_widget_set_label (widget, offer->label);
  g_object_set_data_full (G_OBJECT (widget), "offer", rush_record_ref (offer), rush_record_unref);
  return widget;
}

/* A button that only changes its words stays, and so keeps the keyboard's focus. So does a menu
 * button whose menu has not been built. */
static gboolean
reuse (GtkWidget *widget, const RushOffer *offer)
{
  const RushOffer *old = offer_of (widget);

  if (rush_record_equal (old, offer))
    return TRUE;
  if (GTK_IS_MENU_BUTTON (widget) && has_choices (offer)
      && gtk_menu_button_get_popover (GTK_MENU_BUTTON (widget)) == NULL)
    rush_label_update (gtk_menu_button_get_child (GTK_MENU_BUTTON (widget)), offer->label);
  else if (GTK_IS_BUTTON (widget) && target_of (offer) != NULL && !has_choices (offer))
    rush_label_update (gtk_button_get_child (GTK_BUTTON (widget)), offer->label);
  else
    return FALSE;
  rush_widget_set_label (widget, offer->label);
  rush_widget_update_tooltip (widget, offer->detail);
  rush_widget_set_class (widget, rush_tone_css_class (old->tone), old->tone == offer->tone);
  rush_widget_set_class (widget, rush_tone_css_class (offer->tone), TRUE);
  g_object_set_data_full (G_OBJECT (widget), "offer", rush_record_ref (offer), rush_record_unref);
  return TRUE;
}

void
rush_offer_bar_set (RushOfferBar *self, const GPtrArray *offers)
{
  GtkWidget *bar = GTK_WIDGET (self);
  gboolean as_buttons = gtk_widget_has_css_class (bar, "buttons");
  GtkWidget *child = gtk_widget_get_first_child (bar);
  guint n_offers = offers != NULL ? offers->len : 0;

  for (guint i = 0; i < n_offers || child != NULL; i++)
    {
      GtkWidget *next = child != NULL ? gtk_widget_get_next_sibling (child) : NULL;

      if (i >= n_offers || child == NULL || !reuse (child, offers->pdata[i]))
        {
          g_clear_pointer (&child, rush_widget_remove);
          if (i < n_offers)
            gtk_widget_insert_before (offer_widget_new (offers->pdata[i], as_buttons), bar, next);
        }
      child = next;
    }
  gtk_widget_set_visible (bar, n_offers > 0);
}

static void
rush_offer_bar_dispose (GObject *object)
{
  rush_widget_unparent_children (object);

  G_OBJECT_CLASS (rush_offer_bar_parent_class)->dispose (object);
}

static void
rush_offer_bar_class_init (RushOfferBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rush_offer_bar_dispose;
  gtk_widget_class_set_css_name (widget_class, "offers");
  gtk_widget_class_set_layout_manager_type (widget_class, RUSH_TYPE_WRAP_LAYOUT);
}

static void
rush_offer_bar_init (RushOfferBar *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

GtkWidget *
rush_offer_bar_new (void)
{
  return g_object_new (RUSH_TYPE_OFFER_BAR, NULL);
}

#include "ui/pages/sheet/sheet-page.h"

#include <glib/gi18n.h>

#include "ui/pages/sheet/part-view.h"
#include "ui/widgets/follow.h"
#include "ui/widgets/notes.h"
#include "ui/widgets/offers.h"
#include "ui/widgets/page-frame.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/rolled-entry.h"
#include "ui/widgets/widgets.h"
#include "views/party/chips.h"
#include "views/party/shop.h"

/* A part's title and margins are about this many lines high. */
#define TITLE_LINES 2

typedef struct
{
  GtkWidget *box;
  guint parts;
  guint lines;
} Column;

struct _RushSheetPage
{
  GtkBox parent_instance;

  GtkWidget *tabs;
  GtkWidget *summary;
  RushRolledEntry *dice;
  GtkWidget *scroller;
  RushOfferBar *chips;
  GtkWidget *warnings;
  GtkWidget *excerpt;
  GtkWidget *left;
  GtkWidget *right;
  GtkWidget *advice;
  GtkWidget *hint;
  GtkWidget *shop_bar;
  GtkWidget *query;
  RushPicker *payers;

  /* Made when first needed. */
  GtkWidget *notes;
  RushPrompt *prompt;

  RushDocument *document;
  int id;
  const char *tab;
  GByteArray *sides; /* For each part, 0 on the left and 1 on the right */
};

G_DEFINE_FINAL_TYPE (RushSheetPage, rush_sheet_page, GTK_TYPE_BOX)

static void
on_line_chosen (RushSheetPage *self, GtkWidget *button, const RushSheetLine *line)
{
  g_autoptr (GPtrArray) verbs = rush_record_list_new ();

  if (line->click != NULL)
    {
      rush_widget_run (self, "%s", line->click);
      return;
    }
  if (line->edit != NULL)
    rush_offers_add (verbs, RUSH_TONE_PLAIN, _ ("Set"), NULL, "%s", line->edit);
  if (self->prompt == NULL)
    self->prompt = rush_prompt_new (GTK_WIDGET (self), GTK_POS_BOTTOM);
  rush_prompt_open (self->prompt, button,
                    &(RushPromptContents){
                        .title = line->label,
                        .asks_for = _ ("New value"),
                        .typed = line->typed,
                        .verbs = verbs,
                        .offers = line->offers,
                        .dice = line->rolls ? RUSH_PROMPT_DICE_APART : RUSH_PROMPT_NO_DICE,
                    });
}

static GtkWidget *
part_view_new (gpointer self)
{
  GtkWidget *view = g_object_new (RUSH_TYPE_PART_VIEW, NULL);

  g_signal_connect_swapped (view, "line-chosen", G_CALLBACK (on_line_chosen), self);
  return view;
}

/* A part with no side of its own goes to the shorter column, and stays there while the same parts
 * show. */
static void
show_parts (RushSheetPage *self, const GPtrArray *parts)
{
  Column columns[] = { { self->left }, { self->right } };

  if (parts->len != self->sides->len)
    g_byte_array_set_size (self->sides, 0);
  RUSH_EACH (const RushSheetPart, part, parts)
    {
      guint8 side = columns[0].lines > columns[1].lines;

      if (part_index == self->sides->len)
        g_byte_array_append (self->sides, &side, 1);
      side = part->side == RUSH_SHEET_EITHER_SIDE ? self->sides->data[part_index]
                                                  : part->side == RUSH_SHEET_RIGHT;
      columns[side].lines += part->lines->len + TITLE_LINES;
      rush_part_view_set (
          rush_box_show_row (columns[side].box, columns[side].parts++, part_view_new, self), part);
    }
  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    rush_box_limit_rows (columns[i].box, columns[i].parts);
}

static void
show_warnings (RushSheetPage *self, const GPtrArray *warnings)
{
  g_autofree char *text = rush_restriction_warnings_to_string (warnings);

  rush_label_update (self->warnings, text);
}

static void
update (RushSheetPage *self)
{
  const RushCampaign *campaign = rush_document_get_campaign (self->document);
  const RushCreature *creature = rush_campaign_find_creature (campaign, self->id);
  gboolean on_sheet = g_str_equal (self->tab, "sheet");
  gboolean in_shop = g_str_equal (self->tab, "shop");
  g_autoptr (RushSheet) sheet = NULL;
  g_autoptr (GPtrArray) chips = NULL;

  gtk_widget_set_visible (self->hint, creature == NULL);
  gtk_widget_set_visible (self->scroller, creature != NULL && (on_sheet || in_shop));
  gtk_widget_set_visible (self->shop_bar, creature != NULL && in_shop);
  if (self->notes != NULL)
    gtk_widget_set_visible (self->notes, creature != NULL && !on_sheet && !in_shop);
  if (creature == NULL)
    return;

  sheet = in_shop ? rush_shop_new (campaign, creature, rush_picker_get_chosen (self->payers),
                                   gtk_editable_get_text (GTK_EDITABLE (self->query)))
                  : rush_sheet_new (campaign, creature);
  chips = on_sheet ? rush_creature_list_chips (campaign, creature) : NULL;
  rush_page_set_title (GTK_WIDGET (self), sheet->name);
  rush_label_update (self->summary, sheet->summary);
  rush_label_update (self->excerpt, on_sheet ? sheet->notes : NULL);
  rush_offer_bar_set (self->chips, chips);
  show_warnings (self, sheet->warnings);
  if (on_sheet || in_shop)
    show_parts (self, sheet->parts);
}

static void
show_tab (RushSheetPage *self, const char *tab)
{
  self->tab = g_intern_string (tab);
  RUSH_EACH_CHILD (button, self->tabs)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                  g_str_equal (gtk_widget_get_name (button), tab));

  if (g_str_equal (tab, "notes") && self->notes == NULL)
    {
      self->notes = rush_notes_new (self->document, self->id);
      gtk_widget_set_vexpand (self->notes, TRUE);
      gtk_widget_insert_after (self->notes, GTK_WIDGET (self), self->scroller);
    }
  rush_label_update (self->advice,
                     g_str_equal (tab, "shop")
                         ? _ ("A click on the lists buys. Magic items are found by searching.")
                         : _ ("Click a line to change it."));
  g_byte_array_set_size (self->sides, 0);
  gtk_adjustment_set_value (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
  update (self);
}

static void
on_tab (RushSheetPage *self, GtkWidget *button)
{
  show_tab (self, gtk_widget_get_name (button));
}

/* Only the shop has a place to start typing. */
static gboolean
rush_sheet_page_grab_focus (GtkWidget *widget)
{
  RushSheetPage *self = RUSH_SHEET_PAGE (widget);

  return gtk_widget_get_visible (self->shop_bar) && gtk_widget_grab_focus (self->query);
}

static void
rush_sheet_page_finalize (GObject *object)
{
  g_byte_array_unref (RUSH_SHEET_PAGE (object)->sides);

  G_OBJECT_CLASS (rush_sheet_page_parent_class)->finalize (object);
}

static void
rush_sheet_page_class_init (RushSheetPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RUSH_TYPE_OFFER_BAR);
  g_type_ensure (RUSH_TYPE_PICKER);
  g_type_ensure (RUSH_TYPE_ROLLED_ENTRY);
  G_OBJECT_CLASS (klass)->finalize = rush_sheet_page_finalize;
  widget_class->grab_focus = rush_sheet_page_grab_focus;
  RUSH_SET_TEMPLATE (widget_class, "pages/sheet/sheet-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RushSheetPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, RushSheetPage, summary);
  gtk_widget_class_bind_template_child (widget_class, RushSheetPage, dice);
  gtk_widget_class_bind_template_child (widget_class, RushSheetPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, RushSheetPage, chips);
  gtk_widget_class_bind_template_child (widget_class, RushSheetPage, warnings);
  gtk_widget_class_bind_template_child (widget_class, RushSheetPage, excerpt);
  gtk_widget_class_bind_template_child (widget_class, RushSheetPage, left);
  gtk_widget_class_bind_template_child (widget_class, RushSheetPage, right);
  gtk_widget_class_bind_template_child (widget_class, RushSheetPage, advice);
  gtk_widget_class_bind_template_child (widget_class, RushSheetPage, hint);
  gtk_widget_class_bind_template_child (widget_class, RushSheetPage, shop_bar);
  gtk_widget_class_bind_template_child (widget_class, RushSheetPage, query);
  gtk_widget_class_bind_template_child (widget_class, RushSheetPage, payers);
  gtk_widget_class_bind_template_callback (widget_class, on_tab);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
rush_sheet_page_init (RushSheetPage *self)
{
  self->sides = g_byte_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  rush_rolled_entry_serve (self->dice, GTK_WIDGET (self));
  rush_picker_add (self->payers, "own", _ ("Own Gold"));
  rush_picker_add (self->payers, "purse", _ ("Party’s Purse"));
  rush_picker_add (self->payers, "free", C_ ("price", "Free"));
}

GtkWidget *
rush_sheet_page_new (RushDocument *document)
{
  RushSheetPage *self = g_object_new (RUSH_TYPE_SHEET_PAGE, NULL);

  self->document = document;
  rush_widget_follow (self, document, G_CALLBACK (update));
  return GTK_WIDGET (self);
}

void
rush_sheet_page_show (RushSheetPage *self, int creature_id, const char *tab)
{
  self->id = creature_id;
  g_clear_pointer (&self->notes, gtk_widget_unparent);
  gtk_editable_set_text (GTK_EDITABLE (self->dice), "");
  gtk_editable_set_text (GTK_EDITABLE (self->query), "");
  rush_picker_set_chosen (self->payers, "own");
  show_tab (self, tab);
}

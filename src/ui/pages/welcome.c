#include "ui/pages/welcome.h"

#include <glib/gi18n.h>

#include "storage/campaign-file.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/widgets.h"

struct _RushWelcome
{
  AdwBin parent_instance;

  RushDocument *document;
  GtkWidget *sample_button;
  GtkEditable *name;
  RushPicker *games;
  RushPicker *presets;
  GtkWidget *back_button;
};

G_DEFINE_FINAL_TYPE (RushWelcome, rush_welcome, ADW_TYPE_BIN)

static gboolean
create_campaign (RushWelcome *self, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  g_autoptr (RushCampaignFile) file = rush_campaign_file_new_unused (*name ? name : _ ("Campaign"));

  return rush_document_create (self->document, rush_campaign_file_path (file),
                               rush_picker_get_chosen (self->games),
                               rush_picker_get_chosen (self->presets), FALSE, error);
}

static void
on_start (RushWelcome *self, GtkWidget *source)
{
  /* The window drops the welcome as soon as the campaign opens. */
  g_autoptr (GObject) kept = g_object_ref (G_OBJECT (self));
  g_autoptr (GError) error = NULL;

  if (source == self->sample_button
          ? !rush_document_create (self->document, NULL, NULL, NULL, TRUE, &error)
          : !create_campaign (self, &error))
    rush_show_message (GTK_WIDGET (kept), _ ("The Campaign Could Not Be Started"), error->message);
}

static void
offer_entries (RushPicker *picker, const GPtrArray *entries)
{
  RUSH_EACH (const RushEntry, entry, entries)
    {
      rush_picker_add (picker, entry->id, rush_entry_title (entry));
      if (entry_index == 0)
        rush_picker_set_chosen (picker, entry->id);
    }
}

static gboolean
rush_welcome_grab_focus (GtkWidget *widget)
{
  RushWelcome *self = RUSH_WELCOME (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->back_button) ? GTK_WIDGET (self->name)
                                                                           : self->sample_button);
}

static void
rush_welcome_class_init (RushWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = rush_welcome_grab_focus;

  g_type_ensure (RUSH_TYPE_PICKER);
  gtk_widget_class_set_css_name (widget_class, "welcome");
  RUSH_SET_TEMPLATE (widget_class, "pages/welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, RushWelcome, sample_button);
  gtk_widget_class_bind_template_child (widget_class, RushWelcome, name);
  gtk_widget_class_bind_template_child (widget_class, RushWelcome, games);
  gtk_widget_class_bind_template_child (widget_class, RushWelcome, presets);
  gtk_widget_class_bind_template_child (widget_class, RushWelcome, back_button);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
rush_welcome_init (RushWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rush_welcome_new (RushDocument *document)
{
  RushWelcome *self = g_object_new (RUSH_TYPE_WELCOME, NULL);
  const RushRulebook *book = rush_document_get_rulebook (document);

  self->document = document;
  offer_entries (self->games, rush_rulebook_list (book, RUSH_KIND_GAME));
  offer_entries (self->presets, rush_rulebook_list (book, RUSH_KIND_PRESET));
  gtk_widget_set_visible (self->back_button, rush_document_get_path (document) != NULL);
  return GTK_WIDGET (self);
}

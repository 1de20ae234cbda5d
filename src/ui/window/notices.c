#include "ui/window/notices.h"

#include <glib/gi18n.h>

#include "storage/backups.h"
#include "storage/campaign-file.h"
#include "ui/widgets/widgets.h"

#define MOST_FAULTS 50
#define MOST_CHARACTERS 400
#define MOST_HEIGHT 110

typedef enum
{
  BAR_UNSAVED,
  BAR_UNOPENED,
  BAR_DISK,
  BAR_LOST_PLAY,
  BAR_UNKNOWNS,
  BAR_CARRIED,
  BAR_FAULTS,
  N_BARS,
} Bar;

struct _RushNotices
{
  GtkBox parent_instance;

  GtkWidget *bars[N_BARS]; /* Weak */
};

G_DEFINE_FINAL_TYPE (RushNotices, rush_notices, GTK_TYPE_BOX)

static void
remove_bar (RushNotices *self, Bar which)
{
  GtkWidget *bar = self->bars[which];

  g_clear_weak_pointer (&self->bars[which]);
  if (bar != NULL)
    gtk_widget_unparent (bar);
}

static GtkWidget *
add_bar (RushNotices *self, Bar which, const char *heading, const char *text)
{
  GtkWidget *bar = g_object_new (GTK_TYPE_BOX, "css-name", "notice", "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_ALERT, NULL);
  GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (texts), rush_paragraph_new (heading, "strong"));
  if (text != NULL)
    gtk_box_append (GTK_BOX (texts), rush_paragraph_new (text, "small"));

  gtk_box_append (GTK_BOX (bar), gtk_image_new_from_icon_name ("dialog-warning-symbolic"));
  gtk_box_append (GTK_BOX (bar),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", texts, "hexpand", TRUE, "valign",
                                GTK_ALIGN_CENTER, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "propagate-natural-height", TRUE, "max-content-height", MOST_HEIGHT,
                                NULL));
  rush_widget_set_class (bar, "grave",
                         which == BAR_UNSAVED || which == BAR_UNOPENED || which == BAR_LOST_PLAY);
  rush_widget_set_label (bar, heading);

  remove_bar (self, which);
  g_set_weak_pointer (&self->bars[which], bar);
  gtk_box_append (GTK_BOX (self), bar);
  return bar;
}

static GtkWidget *
add_button (GtkWidget *bar, const char *label, const char *action, GVariant *target)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER,
                                    "action-target", target, "action-name", action, NULL);

  gtk_widget_add_css_class (button, "compact");
  gtk_box_append (GTK_BOX (bar), button);
  return button;
}

static void
add_dismiss_button (GtkWidget *bar)
{
  g_signal_connect_swapped (add_button (bar, _ ("Dismiss"), NULL, NULL), "clicked",
                            G_CALLBACK (gtk_widget_hide), bar);
}

static void
show_save_error (RushNotices *self, GParamSpec *pspec, RushDocument *document)
{
  const char *reason = rush_document_get_save_error (document);

  if (reason == NULL)
    remove_bar (self, BAR_UNSAVED);
  else
    add_button (add_bar (self, BAR_UNSAVED,
                         _ ("The campaign is not saved. Rushlight keeps trying."), reason),
                _ ("Save Elsewhere…"), "win.save-as", NULL);
}

static void
show_faults (RushNotices *self, RushDocument *document)
{
  const GPtrArray *faults = rush_rulebook_faults (rush_document_get_rulebook (document));
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autofree char *heading = NULL;
  GtkWidget *bar;

  remove_bar (self, BAR_FAULTS);
  if (faults->len == 0)
    return;

  for (guint i = 0; i < MIN (faults->len, MOST_FAULTS); i++)
    {
      g_autofree char *fault = rush_fault_to_string (faults->pdata[i]);
      g_autofree char *valid = g_utf8_make_valid (fault, -1);
      g_autofree char *line = rush_text_shorten (valid, MOST_CHARACTERS);

      rush_text_join (lines, "\n", "%s", line);
    }
  if (faults->len > MOST_FAULTS)
    g_string_append (lines, "\n…");

  heading = g_strdup_printf (ngettext ("The table files have %u fault. The rest has loaded.",
                                       "The table files have %u faults. The rest has loaded.",
                                       faults->len),
                             faults->len);
  bar = add_bar (self, BAR_FAULTS, heading, lines->str);
  add_button (bar, _ ("Open Folder"), "win.tables-folder", NULL);
  add_dismiss_button (bar);
}

static void
show_notice (RushNotices *self, const char *text)
{
  add_dismiss_button (add_bar (self, BAR_DISK, text, NULL));
}

static void
show_lost_play (RushNotices *self, const char *backup_path)
{
  GtkWidget *bar;

  remove_bar (self, BAR_DISK);
  bar = add_bar (self, BAR_LOST_PLAY,
                 _ ("This version of the campaign lacks play or notes that you had before."),
                 _ ("Another program may have put an older copy in its place, or the last saves "
                    "may have failed. The version that you had is kept for good under Backups."));
  g_signal_connect_data (
      add_button (bar, _ ("Bring It Back"), "win.restore", g_variant_new_bytestring (backup_path)),
      "clicked", G_CALLBACK (gtk_widget_hide), bar, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  add_dismiss_button (bar);
}

static void
show_unknowns (RushNotices *self, GParamSpec *pspec, RushDocument *document)
{
  const char *unknowns = rush_document_get_unknowns (document);

  if (unknowns == NULL)
    remove_bar (self, BAR_UNKNOWNS);
  else
    add_dismiss_button (add_bar (
        self, BAR_UNKNOWNS, _ ("The campaign names things that are in no table file."), unknowns));
}

static void
show_carried (RushNotices *self, RushDocument *document)
{
  g_autoptr (GPtrArray) entries =
      rush_rulebook_list_carried_rules (rush_document_get_rulebook (document));
  g_autoptr (GString) titles = g_string_new (NULL);
  g_autofree char *text = NULL;
  GtkWidget *bar;

  remove_bar (self, BAR_CARRIED);
  if (entries->len == 0)
    return;

  RUSH_EACH (const RushEntry, entry, entries)
    rush_text_join (titles, " · ", "%s", rush_entry_title (entry));
  text = rush_text_shorten (titles->str, MOST_CHARACTERS);
  bar = add_bar (self, BAR_CARRIED,
                 _ ("This campaign plays by changed rules that your tables folder lacks."), text);
  add_button (bar, _ ("Add to My Tables"), "win.adopt-carried", NULL);
  add_button (bar, _ ("Go Back to the Book"), "win.drop-carried", NULL);
  add_dismiss_button (bar);
}

static void
on_rulebook_changed (RushNotices *self, RushDocument *document)
{
  show_faults (self, document);
  show_carried (self, document);
}

static void
on_opened (RushNotices *self)
{
  remove_bar (self, BAR_UNOPENED);
  remove_bar (self, BAR_LOST_PLAY);
}

void
rush_notices_explain_unopened (RushNotices *self, const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *heading =
      g_strdup_printf (_ ("“%s” could not be opened. Nothing in it was changed."), name);
  g_autofree char *reason = g_utf8_make_valid (error->message, -1);
  g_autofree char *id = rush_campaign_id_at (path);
  g_autoptr (GPtrArray) backups = rush_backups_list (id);
  const RushBackup *newest = rush_backups_find_latest (backups, path);
  GtkWidget *bar = add_bar (self, BAR_UNOPENED, heading, reason);

  if (newest == NULL && backups->len > 0)
    newest = backups->pdata[0];
  if (newest != NULL)
    add_button (bar, _ ("Open Its Newest Backup"), "win.open-backup",
                g_variant_new_bytestring (newest->path));
  add_dismiss_button (bar);
}

static void
rush_notices_dispose (GObject *object)
{
  for (Bar which = 0; which < N_BARS; which++)
    remove_bar (RUSH_NOTICES (object), which);

  G_OBJECT_CLASS (rush_notices_parent_class)->dispose (object);
}

static void
rush_notices_class_init (RushNoticesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rush_notices_dispose;
}

static void
rush_notices_init (RushNotices *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

GtkWidget *
rush_notices_new (RushDocument *document)
{
  RushNotices *self = g_object_new (RUSH_TYPE_NOTICES, NULL);

  g_signal_connect_object (document, "notify::save-error", G_CALLBACK (show_save_error), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "rulebook-changed", G_CALLBACK (on_rulebook_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notice", G_CALLBACK (show_notice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "play-lost", G_CALLBACK (show_lost_play), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::unknowns", G_CALLBACK (show_unknowns), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "opened", G_CALLBACK (on_opened), self, G_CONNECT_SWAPPED);
  show_save_error (self, NULL, document);
  show_unknowns (self, NULL, document);
  on_rulebook_changed (self, document);
  return GTK_WIDGET (self);
}

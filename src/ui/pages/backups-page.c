#include "ui/pages/backups-page.h"

#include <glib/gi18n.h>

#include "storage/backups.h"
#include "ui/widgets/widgets.h"

#define AGE_CHARACTERS 14 /* So that the dates line up */

#define RUSH_TYPE_BACKUPS_PAGE (rush_backups_page_get_type ())
G_DECLARE_FINAL_TYPE (RushBackupsPage, rush_backups_page, RUSH, BACKUPS_PAGE, GtkBox)

struct _RushBackupsPage
{
  GtkBox parent_instance;

  GtkWidget *place;
  GtkWidget *none;
  GtkWidget *list;
};

G_DEFINE_FINAL_TYPE (RushBackupsPage, rush_backups_page, GTK_TYPE_BOX)

static char *
describe_age (GDateTime *time)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  GTimeSpan age = MAX (g_date_time_difference (now, time), 0);
  guint days = age / G_TIME_SPAN_DAY;
  guint hours = age / G_TIME_SPAN_HOUR;
  guint minutes = age / G_TIME_SPAN_MINUTE;

  if (days > 0)
    return g_strdup_printf (ngettext ("%u day ago", "%u days ago", days), days);
  if (hours > 0)
    return g_strdup_printf (ngettext ("%u hour ago", "%u hours ago", hours), hours);
  if (minutes > 0)
    return g_strdup_printf (ngettext ("%u minute ago", "%u minutes ago", minutes), minutes);
  return g_strdup (_ ("Just now"));
}

static GtkWidget *
row_new (const RushBackup *backup, const char *path)
{
  /* Translators: a backup's date and time, as g_date_time_format() takes them. */
  /* xgettext:no-c-format */
  g_autofree char *date = g_date_time_format (backup->time, _ ("%a %-d %B %Y, %H:%M"));
  g_autofree char *age = describe_age (backup->time);
  g_autofree char *name = g_strdup_printf (_ ("Restore the backup of %s"), date);
  g_autofree char *note = rush_backup_describe (backup, path);
  g_autofree char *text = g_strjoin (" · ", date, note, NULL);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *heading = rush_label_new (age, "strong");
  GtkWidget *label = rush_paragraph_new (text, "faded");
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Restore"), "action-target",
                    g_variant_new_bytestring (backup->path), "action-name", "win.restore",
                    "tooltip-text", name, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (button, "compact");
  gtk_label_set_width_chars (GTK_LABEL (heading), AGE_CHARACTERS);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (row), heading);
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), button);
  return row;
}

static void
rush_backups_page_class_init (RushBackupsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RUSH_SET_TEMPLATE (widget_class, "pages/backups-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RushBackupsPage, place);
  gtk_widget_class_bind_template_child (widget_class, RushBackupsPage, none);
  gtk_widget_class_bind_template_child (widget_class, RushBackupsPage, list);
}

static void
rush_backups_page_init (RushBackupsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rush_backups_page_new (RushDocument *document)
{
  RushBackupsPage *self = g_object_new (RUSH_TYPE_BACKUPS_PAGE, NULL);
  const char *path = rush_document_get_path (document);
  g_autoptr (GPtrArray) backups =
      path != NULL ? rush_backups_list (rush_document_get_campaign (document)->id)
                   : g_ptr_array_new ();
  g_autofree char *name = path != NULL ? g_filename_display_name (path) : NULL;
  g_autofree char *place =
      path != NULL ? g_strdup_printf (_ ("This campaign is in %s"), name) : NULL;

  rush_label_update (self->place, place);
  gtk_widget_set_visible (self->none, backups->len == 0);
  gtk_widget_set_visible (self->list, backups->len > 0);
  RUSH_EACH (const RushBackup, backup, backups)
    gtk_box_append (GTK_BOX (self->list), row_new (backup, path));
  return GTK_WIDGET (self);
}

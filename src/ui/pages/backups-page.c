#include "ui/pages/backups-page.h"

#include <glib/gi18n.h>

#include "storage/backups.h"
#include "ui/widgets/widgets.h"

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
  return g_strdup (_("Just now"));
}

static GtkWidget *
row_new (const RushBackup *backup)
{
  /* Translators: a backup's date and time, as g_date_time_format() takes them. */
  /* xgettext:no-c-format */
  g_autofree char *date = g_date_time_format (backup->time, _("%a %-d %B %Y, %H:%M"));
  g_autofree char *age = describe_age (backup->time);
  g_autofree char *name = g_strdup_printf (_("Restore the backup of %s"), date);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *label = rush_paragraph_new (date, "faded");
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label",
                    _("Restore"), "action-target", g_variant_new_bytestring (backup->path),
                       "action-name", "win.restore", "tooltip-text", name, NULL);

  gtk_widget_add_css_class (button, "compact");
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (row), rush_label_new (age, "strong"));
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), button);
  return row;
}

GtkWidget *
rush_backups_page_new (RushDocument *document)
{
  const char *path = rush_document_get_path (document);
  g_autoptr (GPtrArray) backups = path != NULL ? rush_backups_list (path) : g_ptr_array_new ();
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *list;

  gtk_box_append (GTK_BOX (page),
                  rush_paragraph_new (_("A backup is made every ten minutes while you play, and older ones are thinned out. Restoring one is a step like any other: Undo takes it back."),
                      NULL));
  if (path != NULL)
    {
      g_autofree char *name = g_filename_display_name (path);
      g_autofree char *place = g_strdup_printf (_("This campaign is in %s"), name);

      gtk_box_append (GTK_BOX (page), rush_paragraph_new (place, "small faded"));
    }

  if (backups->len == 0)
    {
      gtk_box_append (
          GTK_BOX (page),
          rush_paragraph_new (
              _("There is none yet. Play on, or choose Save a Copy from the menu."), "faded"));
      return page;
    }

  list = rush_row_list_new ();
  RUSH_EACH (const RushBackup, backup, backups)
    gtk_box_append (GTK_BOX (list), row_new (backup));
  gtk_box_append (GTK_BOX (page), list);
  return page;
}

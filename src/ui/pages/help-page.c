#include "ui/pages/help-page.h"

#include <glib/gi18n.h>

#include "base/record/record.h"
#include "help-resources.h"
#include "help-topics.h"
#include "ui/pages/markdown.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/widgets.h"

#define HELP_PATH "/io/github/rushlight/Rushlight/help/"

/* Cells of up to so many characters are not wrapped. */
#define SHORT_CELL 22

#define RUSH_TYPE_HELP_PAGE (rush_help_page_get_type ())
G_DECLARE_FINAL_TYPE (RushHelpPage, rush_help_page, RUSH, HELP_PAGE, GtkBox)

struct _RushHelpPage
{
  GtkBox parent_instance;

  RushPicker *topics; /* Their ids are the paths of their resources */
  GtkBox *body;
};

G_DEFINE_FINAL_TYPE (RushHelpPage, rush_help_page, GTK_TYPE_BOX)

static char *
read_topic (const char *path)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (rush_help_get_resource (), path, 0, NULL);

  return g_strdup (g_bytes_get_data (bytes, NULL));
}

static void show_topic (RushHelpPage *self, const char *path);

static gboolean
on_link (RushHelpPage *self, const char *target)
{
  g_autofree char *file = g_strndup (target, strcspn (target, "#"));
  g_autofree char *folder = g_path_get_dirname (rush_picker_get_chosen (self->topics));
  g_autofree char *path = g_canonicalize_filename (file, folder);

  if (g_resources_get_info (path, 0, NULL, NULL, NULL))
    show_topic (self, path);
  else if (*file != '\0')
    rush_widget_toast (self, _ ("That page comes with Rushlight’s source, in its docs folder."));
  return GDK_EVENT_STOP;
}

static GtkWidget *
text_new (RushHelpPage *self, const char *markup, const char *css_classes)
{
  GtkWidget *label = rush_paragraph_new (NULL, css_classes);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_label_set_yalign (GTK_LABEL (label), 0);
  g_signal_connect_swapped (label, "activate-link", G_CALLBACK (on_link), self);
  return label;
}

static void
add_cells (RushHelpPage *self, GtkGrid *grid, GStrv cells, int row)
{
  const char *style = row == 0 ? "strong table-head" : row % 2 == 0 ? "band" : NULL;

  for (int column = 0; cells[column] != NULL; column++)
    {
      GtkWidget *cell = text_new (self, cells[column], style);
      glong length = g_utf8_strlen (gtk_label_get_text (GTK_LABEL (cell)), -1);

      gtk_label_set_width_chars (GTK_LABEL (cell), (int) MIN (length, SHORT_CELL) / 2);
      gtk_widget_set_hexpand (cell, length > SHORT_CELL || cells[column + 1] == NULL);
      gtk_grid_attach (grid, cell, column, row, 1, 1);
    }
}

static GtkWidget *
passage_new (RushHelpPage *self, const RushPassage *passage)
{
  static const char *const styles[] = {
    [RUSH_PASSAGE_TITLE] = "page-title",
    [RUSH_PASSAGE_HEADING] = "card-title help-heading",
    [RUSH_PASSAGE_CODE] = "monospace help-code",
  };
  GtkWidget *item;
  GtkWidget *text;

  if (passage->kind != RUSH_PASSAGE_ITEM)
    return text_new (self, passage->parts[0], styles[passage->kind]);

  item = g_object_new (GTK_TYPE_GRID, "column-spacing", 9, NULL);
  text = text_new (self, passage->parts[1], NULL);
  gtk_widget_set_hexpand (text, TRUE);
  gtk_grid_attach (GTK_GRID (item),
                   g_object_new (GTK_TYPE_LABEL, "label", passage->parts[0], "yalign", 0.0, NULL),
                   0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (item), text, 1, 0, 1, 1);
  return item;
}

static void
add_passages (RushHelpPage *self, const GPtrArray *passages)
{
  GtkWidget *table = NULL;
  int row = 0;

  RUSH_EACH (const RushPassage, passage, passages)
    {
      if (passage->kind != RUSH_PASSAGE_ROW)
        {
          gtk_box_append (self->body, passage_new (self, passage));
          row = 0;
          continue;
        }
      if (row == 0)
        {
          table = gtk_grid_new ();
          gtk_widget_add_css_class (table, "paper-card");
          gtk_box_append (self->body, table);
        }
      add_cells (self, GTK_GRID (table), passage->parts, row++);
    }
}

static void
show_topic (RushHelpPage *self, const char *path)
{
  g_autofree char *text = read_topic (path);
  g_autoptr (GPtrArray) passages = rush_markdown_read (text);

  rush_picker_set_chosen (self->topics, path);
  if (rush_widget_has_keyboard (self->body))
    gtk_widget_grab_focus (GTK_WIDGET (self->topics));
  rush_widget_unparent_children (self->body);
  add_passages (self, passages);
}

/* A topic is named by its first line, which is its title. */
static void
add_topic (RushHelpPage *self, const char *path)
{
  g_autofree char *text = read_topic (path);

  text[strcspn (text, "\n")] = '\0';
  rush_picker_add (self->topics, path, text + strspn (text, "# "));
}

static void
rush_help_page_class_init (RushHelpPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RUSH_TYPE_PICKER);
  RUSH_SET_TEMPLATE (widget_class, "pages/help-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RushHelpPage, topics);
  gtk_widget_class_bind_template_child (widget_class, RushHelpPage, body);
  gtk_widget_class_bind_template_callback (widget_class, show_topic);
}

static void
rush_help_page_init (RushHelpPage *self)
{
  g_auto (GStrv) names = g_strsplit (RUSH_HELP_TOPICS, " ", -1);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (HELP_PATH, names[i], NULL);

      add_topic (self, path);
      if (i == 0)
        show_topic (self, path);
    }
}

GtkWidget *
rush_help_page_new (RushDocument *document)
{
  return g_object_new (RUSH_TYPE_HELP_PAGE, NULL);
}

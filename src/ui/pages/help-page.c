#include "ui/pages/help-page.h"

#include <glib/gi18n.h>

#include "help-resources.h"
#include "help-topics.h"
#include "ui/pages/markdown.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/widgets.h"

#define HELP_PATH "/io/github/rushlight/Rushlight/help/"

/* Cells of up to so many characters are not wrapped. */
#define SHORT_CELL 22

/* So much of a topic is added in a frame. A label costs about as much as so many bytes of text. */
#define BYTES_PER_FRAME 1000
#define BYTES_PER_LABEL 60

static char *
read_topic (const char *path)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (rush_help_get_resource (), path, 0, NULL);

  return g_strdup (g_bytes_get_data (bytes, NULL));
}

static void show_topic (RushPicker *topics, const char *path);

static gboolean
on_link (RushPicker *topics, const char *target)
{
  g_autofree char *file = g_strndup (target, strcspn (target, "#"));
  g_autofree char *folder = g_path_get_dirname (rush_picker_get_chosen (topics));
  g_autofree char *path = g_canonicalize_filename (file, folder);

  if (g_resources_get_info (path, 0, NULL, NULL, NULL))
    {
      gtk_widget_child_focus (GTK_WIDGET (topics), GTK_DIR_TAB_FORWARD);
      show_topic (topics, path);
    }
  else if (*file != '\0')
    rush_widget_toast (topics, _("That page comes with Rushlight’s source, in its docs folder."));
  return GDK_EVENT_STOP;
}

static GtkWidget *
text_new (RushPicker *topics, const char *markup, const char *css_classes)
{
  GtkWidget *label = rush_paragraph_new (NULL, css_classes);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_label_set_yalign (GTK_LABEL (label), 0);
  g_signal_connect_swapped (label, "activate-link", G_CALLBACK (on_link), topics);
  return label;
}

static void
add_cells (RushPicker *topics, GtkGrid *grid, GStrv cells, int row)
{
  const char *style = row == 0 ? "strong table-head" : row % 2 == 0 ? "band" : NULL;

  for (int column = 0; cells[column] != NULL; column++)
    {
      GtkWidget *cell = text_new (topics, cells[column], style);
      glong length = g_utf8_strlen (gtk_label_get_text (GTK_LABEL (cell)), -1);

      gtk_label_set_width_chars (GTK_LABEL (cell), (int) MIN (length, SHORT_CELL) / 2);
      gtk_widget_set_hexpand (cell, length > SHORT_CELL || cells[column + 1] == NULL);
      gtk_grid_attach (grid, cell, column, row, 1, 1);
    }
}

static GtkWidget *
passage_new (RushPicker *topics, const RushPassage *passage)
{
  static const char *const styles[] = {
    [RUSH_PASSAGE_TITLE] = "page-title",
    [RUSH_PASSAGE_HEADING] = "card-title help-heading",
    [RUSH_PASSAGE_CODE] = "monospace help-code",
  };
  GtkWidget *item;
  GtkWidget *text;

  if (passage->kind != RUSH_PASSAGE_ITEM)
    return text_new (topics, passage->parts[0], styles[passage->kind]);

  item = g_object_new (GTK_TYPE_GRID, "column-spacing", 9, NULL);
  text = text_new (topics, passage->parts[1], NULL);
  gtk_widget_set_hexpand (text, TRUE);
  gtk_grid_attach (GTK_GRID (item),
                   g_object_new (GTK_TYPE_LABEL, "label", passage->parts[0], "yalign", 0.0, NULL),
                   0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (item), text, 1, 0, 1, 1);
  return item;
}

/* A table is added whole, so that its columns never shift, and starts a frame of its own. */
static gboolean
add_passages (GtkWidget *body)
{
  RushPicker *topics = RUSH_PICKER (gtk_widget_get_prev_sibling (body));
  GPtrArray *waiting = g_object_get_data (G_OBJECT (body), "waiting");
  GtkWidget *table = NULL;
  gsize bytes = 0;
  int row = 0;

  for (; waiting->len > 0; g_ptr_array_remove_index (waiting, 0))
    {
      const RushPassage *passage = waiting->pdata[0];

      if (passage->kind != RUSH_PASSAGE_ROW)
        row = 0;
      if (row == 0 && bytes >= (passage->kind == RUSH_PASSAGE_ROW ? 1 : BYTES_PER_FRAME))
        break;
      for (char **part = passage->parts; *part != NULL; part++)
        bytes += strlen (*part) + BYTES_PER_LABEL;

      if (passage->kind != RUSH_PASSAGE_ROW)
        {
          gtk_box_append (GTK_BOX (body), passage_new (topics, passage));
          continue;
        }
      if (row == 0)
        {
          table = gtk_grid_new ();
          gtk_widget_add_css_class (table, "paper-card");
          gtk_box_append (GTK_BOX (body), table);
        }
      add_cells (topics, GTK_GRID (table), passage->parts, row++);
    }
  return waiting->len > 0;
}

static void
show_topic (RushPicker *topics, const char *path)
{
  GtkWidget *body = gtk_widget_get_next_sibling (GTK_WIDGET (topics));
  g_autofree char *text = read_topic (path);

  g_object_set_data_full (G_OBJECT (body), "waiting", rush_markdown_read (text),
                          (GDestroyNotify) g_ptr_array_unref);
  rush_picker_set_chosen (topics, path);
  rush_widget_unparent_children (body);
  rush_widget_fill (body, add_passages);
}

/* A topic is named by its first line, which is its title. */
static void
add_topic (RushPicker *topics, const char *path)
{
  g_autofree char *text = read_topic (path);

  text[strcspn (text, "\n")] = '\0';
  rush_picker_add (topics, path, text + strspn (text, "# "));
}

GtkWidget *
rush_help_page_new (RushDocument *document)
{
  g_auto (GStrv) names = g_strsplit (RUSH_HELP_TOPICS, " ", -1);
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);
  RushPicker *topics = g_object_new (RUSH_TYPE_PICKER, NULL);

  gtk_widget_add_css_class (page, "help");
  rush_widget_set_label (topics, _("Topics"));
  g_signal_connect (topics, "chosen", G_CALLBACK (show_topic), NULL);
  gtk_box_append (GTK_BOX (page), GTK_WIDGET (topics));
  gtk_box_append (GTK_BOX (page), gtk_box_new (GTK_ORIENTATION_VERTICAL, 9));

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (HELP_PATH, names[i], NULL);

      add_topic (topics, path);
      if (i == 0)
        show_topic (topics, path);
    }
  return page;
}

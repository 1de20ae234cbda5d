#include "ui/prep/print/printer.h"

#include <glib/gi18n.h>

#include "ui/widgets/widgets.h"

typedef struct
{
  GtkWidget *window;
  GPtrArray *sections;
  RushPaperKind kind;
  RushPaper *paper;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_weak_pointer (&job->window);
  g_clear_pointer (&job->paper, rush_paper_free);
  g_ptr_array_unref (job->sections);
  g_free (job);
}

static void
on_begin (GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
  g_clear_pointer (&job->paper, rush_paper_free);
  job->paper = rush_paper_new (job->sections, job->kind, gtk_print_context_get_width (context),
                               gtk_print_context_get_height (context));
  gtk_print_operation_set_n_pages (operation, (int) rush_paper_n_pages (job->paper));
}

static void
on_draw (GtkPrintOperation *operation, GtkPrintContext *context, int page, Job *job)
{
  rush_paper_draw (job->paper, page, gtk_print_context_get_cairo_context (context));
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, Job *job)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR || job->window == NULL)
    return;
  gtk_print_operation_get_error (operation, &error);
  message = error != NULL ? g_strdup_printf (_ ("Could not print: %s"), error->message)
                          : g_strdup (_ ("Could not print"));
  rush_widget_toast (job->window, message);
}

RushPaperSize
rush_printer_usual_size (void)
{
  return g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER) ? RUSH_PAPER_LETTER
                                                                            : RUSH_PAPER_A4;
}

static GtkPageSetup *
page_setup_new (RushPaperKind kind, RushPaperSize size)
{
  GtkPageSetup *setup = gtk_page_setup_new ();
  GtkPaperSize *paper =
      gtk_paper_size_new (size == RUSH_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);
  double width;
  double height;

  rush_paper_measure (kind, size, &width, &height);
  gtk_page_setup_set_paper_size (setup, paper);
  gtk_page_setup_set_orientation (setup, width > height ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                                        : GTK_PAGE_ORIENTATION_PORTRAIT);
  gtk_paper_size_free (paper);
  return setup;
}

void
rush_printer_run (GtkWidget *widget, GPtrArray *sections, RushPaperKind kind, RushPaperSize size)
{
  g_autoptr (GtkPageSetup) setup = page_setup_new (kind, size);
  g_autoptr (GtkPrintOperation) operation = g_object_new (
      GTK_TYPE_PRINT_OPERATION, "default-page-setup", setup, "embed-page-setup", TRUE, "unit",
      GTK_UNIT_POINTS, "use-full-page", TRUE, "allow-async", TRUE, "job-name", "Rushlight", NULL);
  Job *job = g_new0 (Job, 1);

  g_set_weak_pointer (&job->window, GTK_WIDGET (gtk_widget_get_root (widget)));
  job->sections = g_ptr_array_ref (sections);
  job->kind = kind;
  g_object_set_data_full (G_OBJECT (operation), "job", job, job_free);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin), job);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw), job);
  g_signal_connect (operation, "done", G_CALLBACK (on_done), job);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (job->window), NULL);
}

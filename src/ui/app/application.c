#include "ui/app/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "ui/widgets/settings.h"
#include "ui/widgets/style.h"
#include "ui/window/window.h"

static const int ending_signals[] = { SIGTERM, SIGINT, SIGHUP };

struct _RushApplication
{
  AdwApplication parent_instance;

  /* These hold the first campaign, which is read on a worker while GTK starts. */
  char *path;
  RushDocument *document;
  GError *error;

  RushWindow *window; /* Weak */
  guint signal_sources[G_N_ELEMENTS (ending_signals)];
};

G_DEFINE_FINAL_TYPE (RushApplication, rush_application, ADW_TYPE_APPLICATION)

static gpointer
read_campaign (gpointer data)
{
  RushApplication *self = data;

  self->document = rush_document_new ();
  if (self->path != NULL)
    rush_document_open (self->document, self->path, &self->error);
  return NULL;
}

/* There is nobody to ask at such a time, so a failure can only be printed. */
static void
save_now (RushApplication *self)
{
  g_autoptr (GError) error = NULL;

  if (self->window != NULL && !rush_window_save (self->window, &error))
    g_printerr ("%s\n", error->message);
}

static gboolean
on_ending_signal (gpointer self)
{
  g_application_quit (self);
  return G_SOURCE_CONTINUE;
}

static void
rush_application_startup (GApplication *application)
{
  RushApplication *self = RUSH_APPLICATION (application);
  g_auto (GStrv) recent = rush_settings_get_recent ();
  GThread *reader;

  if (self->path == NULL)
    self->path = g_strdup (recent[0]);

  reader = g_thread_new ("campaign", read_campaign, self);
  gtk_init ();
  g_thread_join (reader);
  G_APPLICATION_CLASS (rush_application_parent_class)->startup (application);
  rush_style_install ();

  for (guint i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    self->signal_sources[i] = g_unix_signal_add (ending_signals[i], on_ending_signal, self);
}

static void
rush_application_activate (GApplication *application)
{
  RushApplication *self = RUSH_APPLICATION (application);

  if (self->window == NULL)
    {
      g_set_weak_pointer (&self->window, rush_window_new (GTK_APPLICATION (self), self->document));
      if (self->error != NULL)
        rush_window_explain_unopened (self->window, self->path, self->error);
    }
  gtk_window_present (GTK_WINDOW (self->window));
}

static void
rush_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  const char *path = g_file_peek_path (files[0]);

  rush_application_activate (application);
  if (path != NULL)
    rush_window_open (RUSH_APPLICATION (application)->window, path);
}

static void
rush_application_window_removed (GtkApplication *application, GtkWindow *window)
{
  RushApplication *self = RUSH_APPLICATION (application);

  GTK_APPLICATION_CLASS (rush_application_parent_class)->window_removed (application, window);

  /* No other window outlives the referee's. */
  if (RUSH_IS_WINDOW (window))
    {
      g_clear_weak_pointer (&self->window);
      g_application_quit (G_APPLICATION (self));
    }
}

static void
rush_application_shutdown (GApplication *application)
{
  RushApplication *self = RUSH_APPLICATION (application);

  save_now (self);
  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));
  g_clear_object (&self->document);
  rush_settings_close ();

  for (guint i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);

  G_APPLICATION_CLASS (rush_application_parent_class)->shutdown (application);
}

/* The file is taken here, and not in open(), so that it is known before GTK starts. */
static int
rush_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autofree const char **arguments = NULL;
  g_autoptr (GFile) file = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("rushlight %s\n", RUSH_VERSION);
      return EXIT_SUCCESS;
    }
  if (!g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments))
    return -1;

  file = g_file_new_for_commandline_arg (arguments[0]);
  if (arguments[1] != NULL || g_file_peek_path (file) == NULL)
    {
      g_printerr ("%s\n", _ ("Rushlight opens one campaign, from a file on this computer."));
      return 2;
    }

  RUSH_APPLICATION (application)->path = g_file_get_path (file);
  if (g_application_register (application, NULL, NULL) && g_application_get_is_remote (application))
    g_application_open (application, &file, 1, "");
  return -1;
}

static void
rush_application_finalize (GObject *object)
{
  RushApplication *self = RUSH_APPLICATION (object);

  g_free (self->path);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (rush_application_parent_class)->finalize (object);
}

static void
rush_application_class_init (RushApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rush_application_finalize;
  application_class->handle_local_options = rush_application_handle_local_options;
  application_class->startup = rush_application_startup;
  application_class->activate = rush_application_activate;
  application_class->open = rush_application_open;
  application_class->shutdown = rush_application_shutdown;
  GTK_APPLICATION_CLASS (klass)->window_removed = rush_application_window_removed;
}

static void
rush_application_init (RushApplication *self)
{
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Print the version"), NULL);
  g_application_add_main_option (G_APPLICATION (self), G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_FILENAME_ARRAY, "", _ ("[FILE]"));
  g_application_set_option_context_summary (G_APPLICATION (self),
                                            _ ("Opens that campaign, or else the last one."));
}

RushApplication *
rush_application_new (void)
{
  return g_object_new (RUSH_TYPE_APPLICATION, "application-id", RUSH_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

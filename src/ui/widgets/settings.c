#include "ui/widgets/settings.h"

#define GROUP "Rushlight"
#define MOST_RECENT 8

static GKeyFile *settings;
static guint write_source;

static char *
settings_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "rushlight", "settings.ini", NULL);
}

static GKeyFile *
key_file (void)
{
  if (settings == NULL)
    {
      g_autofree char *path = settings_path ();

      settings = g_key_file_new ();
      g_key_file_load_from_file (settings, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    }
  return settings;
}

static gboolean
write_file (gpointer unused)
{
  g_autofree char *path = settings_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  write_source = 0;
  g_mkdir_with_parents (folder, 0700);
  if (!g_key_file_save_to_file (settings, path, &error))
    g_message ("%s", error->message);
  return G_SOURCE_REMOVE;
}

static GKeyFile *
key_file_to_change (void)
{
  if (write_source == 0)
    write_source = g_timeout_add (500, write_file, NULL);
  return key_file ();
}

int
rush_settings_get_int (const char *key, int otherwise, int least, int most)
{
  g_autoptr (GError) error = NULL;
  int value = g_key_file_get_integer (key_file (), GROUP, key, &error);

  return error == NULL && value >= least && value <= most ? value : otherwise;
}

void
rush_settings_set_int (const char *key, int value)
{
  g_key_file_set_integer (key_file_to_change (), GROUP, key, value);
}

gboolean
rush_settings_get_flag (const char *key, gboolean otherwise)
{
  g_autoptr (GError) error = NULL;
  gboolean value = g_key_file_get_boolean (key_file (), GROUP, key, &error);

  return error == NULL ? value : otherwise;
}

void
rush_settings_set_flag (const char *key, gboolean value)
{
  g_key_file_set_boolean (key_file_to_change (), GROUP, key, value);
}

char *
rush_settings_get_text (const char *key)
{
  return g_key_file_get_string (key_file (), GROUP, key, NULL);
}

void
rush_settings_set_text (const char *key, const char *value)
{
  g_key_file_set_string (key_file_to_change (), GROUP, key, value);
}

/* Paths are kept as URIs, as a key file holds only UTF-8. The fragment is the campaign's id. */
static char *
read_recent (const char *uri, char **id)
{
  g_auto (GStrv) parts = g_strsplit (uri, "#", 2);

  if (parts[0] == NULL)
    return NULL;
  if (id != NULL)
    *id = g_uri_unescape_string (parts[1], NULL);
  return g_filename_from_uri (parts[0], NULL, NULL);
}

GStrv
rush_settings_get_recent (void)
{
  g_auto (GStrv) uris = g_key_file_get_string_list (key_file (), GROUP, "recent", NULL, NULL);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; uris != NULL && uris[i] != NULL && i < MOST_RECENT; i++)
    {
      g_autofree char *path = read_recent (uris[i], NULL);

      if (path != NULL)
        g_strv_builder_add (paths, path);
    }
  return g_strv_builder_end (paths);
}

static gboolean
is_superseded (const char *uri, const char *path, const char *id)
{
  g_autofree char *old_id = NULL;
  g_autofree char *old_path = read_recent (uri, &old_id);
  g_autofree char *old_name = old_path != NULL ? g_path_get_basename (old_path) : NULL;
  g_autofree char *name = g_path_get_basename (path);

  return old_path == NULL || g_str_equal (old_path, path)
         || (g_strcmp0 (old_id, id) == 0
             && (g_str_equal (old_name, name) || !g_file_test (old_path, G_FILE_TEST_EXISTS)));
}

void
rush_settings_add_recent (const char *path, const char *id)
{
  g_autofree char *newest = g_canonicalize_filename (path, NULL);
  g_autofree char *uri = g_filename_to_uri (newest, NULL, NULL);
  g_autofree char *fragment = g_uri_escape_string (id, NULL, FALSE);
  g_auto (GStrv) older = g_key_file_get_string_list (key_file (), GROUP, "recent", NULL, NULL);
  g_autoptr (GPtrArray) uris = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (uris, g_strconcat (uri, "#", fragment, NULL));
  if (older != NULL && g_strcmp0 (older[0], uris->pdata[0]) == 0)
    return;

  for (GStrv other = older; other != NULL && *other != NULL && uris->len < MOST_RECENT; other++)
    if (!is_superseded (*other, newest, id))
      g_ptr_array_add (uris, g_strdup (*other));

  g_key_file_set_string_list (key_file_to_change (), GROUP, "recent",
                              (const char *const *) uris->pdata, uris->len);
}

void
rush_settings_close (void)
{
  if (write_source != 0)
    {
      g_source_remove (write_source);
      write_file (NULL);
    }
  g_clear_pointer (&settings, g_key_file_unref);
}

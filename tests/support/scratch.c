#include "scratch.h"

#include "storage/files.h"
#include "storage/library.h"

static const char *
path_in (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_true (rush_file_make_folder (path, NULL));
  return g_intern_string (path);
}

const char *
scratch_path (const char *name)
{
  return path_in (g_get_home_dir (), name);
}

void
scratch_write (const char *path, const char *text)
{
  g_assert_true (rush_file_make_folder (path, NULL));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

char *
scratch_read (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

const char *
scratch_tables (const char *name, const char *entries)
{
  g_autofree char *folder = rush_library_folder ();
  g_autofree char *xml = g_strconcat ("<rulebook>\n", entries, "\n</rulebook>\n", NULL);
  const char *path = path_in (folder, name);

  scratch_write (path, xml);
  return path;
}

gboolean
scratch_has (const char *path, const char *text)
{
  g_autofree char *contents = scratch_read (path);

  return strstr (contents, text) != NULL;
}

#include "base/picture-store.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"

#define MOST_PICTURE_MB 64
#define PICTURE_NAME_LENGTH 24

char *
rush_picture_path (const char *name)
{
  return g_path_is_absolute (name)
             ? g_strdup (name)
             : g_build_filename (g_get_user_data_dir (), "rushlight", "pictures", name, NULL);
}

/* The copy is named by its contents: the same picture is kept once, and its name tells nothing. */
char *
rush_picture_keep (const char *path, RushPictureCheck check, GError **error)
{
  g_autofree char *folder = rush_picture_path ("");
  g_autofree char *contents = NULL;
  g_autofree char *name = NULL;
  g_autofree char *copy = NULL;
  GStatBuf status;
  gsize size;

  if (g_stat (path, &status) == 0 && status.st_size > (goffset) MOST_PICTURE_MB * 1024 * 1024)
    {
      rush_fail (error, RUSH_ERROR_LIMIT, _ ("A picture has at most %d MB"), MOST_PICTURE_MB);
      return NULL;
    }
  if (!check (path, error) || !g_file_get_contents (path, &contents, &size, error))
    return NULL;

  name = g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) contents, size);
  name[PICTURE_NAME_LENGTH] = '\0';
  copy = rush_picture_path (name);
  g_mkdir_with_parents (folder, 0700);
  return g_file_set_contents (copy, contents, (gssize) size, error) ? g_steal_pointer (&name)
                                                                    : NULL;
}

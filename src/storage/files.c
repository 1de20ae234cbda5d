#include "storage/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/words.h"

#define MEGABYTE ((gsize) 1024 * 1024)
#define READ_SIZE 65536
#define MAX_LINKS 40

char *
rush_data_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "rushlight", name, NULL);
}

gboolean
rush_file_fail (GError **error, const char *path, int code)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", name,
               g_strerror (code));
  return FALSE;
}

/* Returns 0 or an errno. A pipe has no size to go by, so the limit is watched while reading too. */
static int
read_all (int fd, gsize max_size, GString *contents)
{
  struct stat status;
  gsize chunk = READ_SIZE;

  if (fstat (fd, &status) != 0)
    return errno;
  if ((guint64) status.st_size > max_size)
    return EFBIG;

  chunk += status.st_size;
  while (contents->len <= max_size)
    {
      gsize length = contents->len;
      gssize n_read = read (fd, g_string_set_size (contents, length + chunk)->str + length, chunk);
      int code = n_read < 0 ? errno : 0;

      g_string_truncate (contents, length + MAX (n_read, 0));
      if (n_read <= 0 && code != EINTR)
        return code;
      chunk = READ_SIZE;
    }
  return EFBIG;
}

GBytes *
rush_file_read (const char *path, gsize max_size, GError **error)
{
  g_autoptr (GString) contents = g_string_new (NULL);
  g_autofree char *name = g_filename_display_name (path);
  int fd = g_str_equal (path, "-") ? dup (STDIN_FILENO) : open (path, O_RDONLY | O_CLOEXEC);
  int code = fd >= 0 ? read_all (fd, max_size, contents) : errno;

  if (fd >= 0)
    close (fd);

  if (code == 0)
    return g_string_free_to_bytes (g_steal_pointer (&contents));
  if (code == EFBIG)
    rush_fail (error, RUSH_ERROR_LIMIT, _ ("%s: The file is larger than the limit of %u MB"), name,
               (guint) (max_size / MEGABYTE));
  else
    rush_file_fail (error, path, code);
  return NULL;
}

gboolean
rush_file_holds (const char *path, GBytes *bytes)
{
  g_autoptr (GBytes) contents = rush_file_read (path, g_bytes_get_size (bytes), NULL);

  return contents != NULL && g_bytes_equal (contents, bytes);
}

char *
rush_file_title (const char *path)
{
  char *title = g_filename_display_basename (path);
  char *dot = strrchr (title, '.');

  if (dot != NULL && dot != title)
    *dot = '\0';
  return title;
}

char *
rush_file_resolve (const char *path)
{
  char *resolved = g_strdup (path);

  /* realpath() alone would fail on a file that is yet to be made, or on a link to one. */
  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *folder = g_path_get_dirname (resolved);
      g_autofree char *name = g_path_get_basename (resolved);
      g_autofree char *real_folder = realpath (folder, NULL);
      g_autofree char *target = NULL;

      if (real_folder == NULL)
        real_folder = g_canonicalize_filename (folder, NULL);
      g_free (resolved);
      resolved = g_build_filename (real_folder, name, NULL);

      target = g_file_read_link (resolved, NULL);
      if (target == NULL)
        break;
      g_free (resolved);
      resolved = g_path_is_absolute (target) ? g_strdup (target)
                                             : g_build_filename (real_folder, target, NULL);
    }
  return resolved;
}

/* GLib names its temporary file, which is another at each try and means nothing to the referee. */
static gboolean
fail_to_write (GError **error, const char *path, const GError *cause)
{
  g_autofree char *name = g_filename_display_name (path);
  const char *colon = g_strrstr (cause->message, ": ");

  g_set_error (error, cause->domain, cause->code, "%s: %s", name,
               colon != NULL ? colon + 2 : cause->message);
  return FALSE;
}

gboolean
rush_file_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *target = rush_file_resolve (path);
  g_autoptr (GError) cause = NULL;
  gsize size = 0;
  const char *contents = g_bytes_get_data (bytes, &size);
  GStatBuf status;
  gboolean exists = g_stat (target, &status) == 0;
  int mode = exists ? (int) (status.st_mode & 0777) : 0666;

  /* A rename would replace a device or a read-only file as readily as any other. */
  if (exists && !S_ISREG (status.st_mode))
    return rush_file_fail (error, path, S_ISDIR (status.st_mode) ? EISDIR : EINVAL);
  if (exists && g_access (target, W_OK) != 0)
    return rush_file_fail (error, path, errno);

  if (!g_file_set_contents_full (target, contents != NULL ? contents : "", (gssize) size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                 &cause))
    return fail_to_write (error, path, cause);

  /* The umask may have taken bits away. A file system without modes refuses, which is no loss. */
  if (exists)
    g_chmod (target, mode);
  return TRUE;
}

char *
rush_file_unused_path (const char *folder, const char *stem, const char *suffix)
{
  char *path = g_strdup_printf ("%s/%s%s", folder, stem, suffix);

  for (int number = 2; g_file_test (path, G_FILE_TEST_EXISTS); number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s/%s %d%s", folder, stem, number, suffix);
    }
  return path;
}

gboolean
rush_file_make_folder (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_mkdir_with_parents (folder, 0700) == 0 || rush_file_fail (error, folder, errno);
}

GStrv
rush_file_list_xml (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new ();
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      const char *dot = strrchr (name, '.');

      if (*name != '.' && dot != NULL && g_ascii_strcasecmp (dot, ".xml") == 0)
        g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
    }

  g_ptr_array_sort (paths, rush_words_compare);
  g_ptr_array_add (paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

gboolean
rush_file_write_pdf (const char *path, GBytes *pdf, GError **error)
{
  g_autoptr (GMappedFile) old = NULL;
  g_autofree char *name = g_filename_display_name (path);
  gsize size;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return rush_file_write (path, pdf, error);
  old = g_mapped_file_new (path, FALSE, error);
  if (old == NULL)
    return FALSE;
  size = g_mapped_file_get_length (old);
  if (size == 0 || (size >= 4 && memcmp (g_mapped_file_get_contents (old), "%PDF", 4) == 0))
    return rush_file_write (path, pdf, error);
  return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s is not a PDF, so it was left as it is"),
                    name);
}

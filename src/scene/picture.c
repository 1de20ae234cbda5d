#include "scene/picture.h"

#include <glib/gi18n.h>

/* A picture that is only being checked is wanted no larger than this, in pixels. */
#define TRIAL_SIDE 512

#define WHITE 0xffffff
#define BLACK 0x000000
#define GREY 0x999999

/* The brightness, out of 255, above which ink shows better on black than on white. */
#define PALE_INK 180

/* Ink of one sort counts once there is a part of it in this many of the other. */
#define TRACE 1000

static GdkPixbufFormat *
read_header (const char *path, int *width, int *height, GError **error)
{
  GdkPixbufFormat *format;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
                           _ ("The picture’s file is missing"));
      return NULL;
    }
  format = gdk_pixbuf_get_file_info (path, width, height);
  if (format == NULL || *width <= 0 || *height <= 0)
    {
      g_set_error_literal (error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE,
                           _ ("That file is not a picture that Rushlight can read"));
      return NULL;
    }
  if (!gdk_pixbuf_format_is_scalable (format)
      && (MAX (*width, *height) > RUSH_LONGEST_PICTURE_SIDE
          || (gint64) *width * *height > (gint64) RUSH_MOST_PICTURE_MEGAPIXELS * 1000 * 1000))
    {
      g_set_error (error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY,
                   _ ("That picture is %d × %d pixels. A picture has at most %d million pixels, "
                      "and %d a side"),
                   *width, *height, RUSH_MOST_PICTURE_MEGAPIXELS, RUSH_LONGEST_PICTURE_SIDE);
      return NULL;
    }
  return format;
}

/* The result may be larger than @side. Only drawings and JPEGs gain by being scaled as they are
 * read, and GdkPixbuf notices that a file is cut short only when it reads it unscaled. */
static GdkPixbuf *
decode (const char *path, int side, GError **error)
{
  int width;
  int height;
  GdkPixbufFormat *format = read_header (path, &width, &height, error);
  g_autofree char *name = NULL;
  GdkPixbuf *picture;

  if (format == NULL)
    return NULL;
  name = gdk_pixbuf_format_get_name (format);
  if (gdk_pixbuf_format_is_scalable (format)
      || (g_str_equal (name, "jpeg") && MAX (width, height) > side))
    picture = gdk_pixbuf_new_from_file_at_size (path, side, side, NULL);
  else
    picture = gdk_pixbuf_new_from_file (path, NULL);
  if (picture == NULL)
    g_set_error_literal (error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_CORRUPT_IMAGE,
                         _ ("That picture is damaged"));
  return picture;
}

gboolean
rush_picture_check_header (const char *path, GError **error)
{
  int width;
  int height;

  return read_header (path, &width, &height, error) != NULL;
}

gboolean
rush_picture_check (const char *path, GError **error)
{
  g_autoptr (GdkPixbuf) picture = decode (path, TRIAL_SIDE, error);

  return picture != NULL;
}

static GdkPixbuf *
shrink (GdkPixbuf *picture, int side)
{
  int width = gdk_pixbuf_get_width (picture);
  int height = gdk_pixbuf_get_height (picture);
  int longest = MAX (width, height);

  if (longest <= side)
    return g_object_ref (picture);
  return gdk_pixbuf_scale_simple (picture, MAX (width * side / longest, 1),
                                  MAX (height * side / longest, 1), GDK_INTERP_BILINEAR);
}

/* Returns the colour against which all the ink of a transparent picture shows. A map may have white
 * floors and black labels, and those both show on grey. */
static guint32
choose_ground (const GdkPixbuf *picture)
{
  const guint8 *row = gdk_pixbuf_read_pixels (picture);
  int width = gdk_pixbuf_get_width (picture);
  int height = gdk_pixbuf_get_height (picture);
  gint64 pale = 0;
  gint64 dark = 0;

  for (int y = 0; y < height; y++, row += gdk_pixbuf_get_rowstride (picture))
    for (const guint8 *pixel = row; pixel < row + (gsize) width * 4; pixel += 4)
      *(3 * pixel[0] + 6 * pixel[1] + pixel[2] > 10 * PALE_INK ? &pale : &dark) += pixel[3];
  if (pale * TRACE <= dark)
    return WHITE;
  return dark * TRACE < pale ? BLACK : GREY;
}

GdkPixbuf *
rush_picture_read (const char *path, int side, GError **error)
{
  g_autoptr (GdkPixbuf) stored = decode (path, side, error);
  g_autoptr (GdkPixbuf) shrunk = NULL;
  g_autoptr (GdkPixbuf) upright = NULL;
  guint32 ground;

  if (stored == NULL)
    return NULL;
  shrunk = shrink (stored, side);
  /* The options say which way is up. */
  if (shrunk != stored)
    gdk_pixbuf_copy_options (stored, shrunk);
  g_clear_object (&stored);

  upright = gdk_pixbuf_apply_embedded_orientation (shrunk);
  if (!gdk_pixbuf_get_has_alpha (upright))
    return g_steal_pointer (&upright);
  ground = choose_ground (upright);
  return gdk_pixbuf_composite_color_simple (upright, gdk_pixbuf_get_width (upright),
                                            gdk_pixbuf_get_height (upright), GDK_INTERP_NEAREST,
                                            G_MAXUINT8, 1, ground, ground);
}

char *
rush_picture_list_suffixes (void)
{
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();
  GString *all = g_string_new (NULL);

  for (const GSList *format = formats; format != NULL; format = format->next)
    {
      g_auto (GStrv) suffixes = gdk_pixbuf_format_get_extensions (format->data);

      for (GStrv suffix = suffixes; *suffix != NULL; suffix++)
        g_string_append_printf (all, "%s%s", all->len > 0 ? " " : "", *suffix);
    }
  return g_string_free (all, FALSE);
}

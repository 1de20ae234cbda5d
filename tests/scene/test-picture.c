/* Reading the files of pictures. */
#include "scene/picture.h"
#include "start-pixbuf.h"

#include <glib/gstdio.h>

#define SIDE 256

/* The file has no suffix, like those that are kept. */
static char *
write_file (const void *contents, gsize size)
{
  char *path = g_build_filename (g_get_user_data_dir (), "picture", NULL);

  g_assert_cmpint (g_mkdir_with_parents (g_get_user_data_dir (), 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, contents, (gssize) size, NULL));
  return path;
}

/* A PNG whose left half is @ink and whose right half is transparent, but for its last @cut bytes.
 */
static char *
write_png (int width, int height, guint32 ink, gsize cut)
{
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, width, height);
  g_autoptr (GdkPixbuf) half = gdk_pixbuf_new_subpixbuf (picture, 0, 0, width / 2, height);
  g_autofree char *contents = NULL;
  gsize size;

  gdk_pixbuf_fill (picture, 0);
  gdk_pixbuf_fill (half, ink);
  g_assert_true (
      gdk_pixbuf_save_to_buffer (picture, &contents, &size, "png", NULL, "compression", "0", NULL));
  return write_file (contents, size - cut);
}

static guint32
color_at (const GdkPixbuf *picture, gsize x, gsize y)
{
  const guint8 *pixel = gdk_pixbuf_read_pixels (picture) + y * gdk_pixbuf_get_rowstride (picture)
                        + x * gdk_pixbuf_get_n_channels (picture);

  return (guint32) pixel[0] << 24 | pixel[1] << 16 | pixel[2] << 8
         | (gdk_pixbuf_get_has_alpha (picture) ? pixel[3] : 0xff);
}

static void
test_ground (void)
{
  static const guint32 inks_and_grounds[][2] = {
    { 0x000000ff, 0xffffffff },
    { 0xb4b4b4ff, 0xffffffff },
    { 0xb5b5b5ff, 0x000000ff },
    { 0xffffffff, 0x000000ff },
  };

  for (guint i = 0; i < G_N_ELEMENTS (inks_and_grounds); i++)
    {
      g_autofree char *path = write_png (8, 4, inks_and_grounds[i][0], 0);
      g_autoptr (GdkPixbuf) picture = rush_picture_read (path, SIDE, NULL);

      g_assert_cmpint (gdk_pixbuf_get_width (picture), ==, 8);
      g_assert_cmphex (color_at (picture, 0, 0), ==, inks_and_grounds[i][0]);
      g_assert_cmphex (color_at (picture, 7, 0), ==, inks_and_grounds[i][1]);
    }
}

static void
test_ground_for_both_inks (void)
{
  g_autoptr (GdkPixbuf) map = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, 20, 20);
  g_autoptr (GdkPixbuf) floor = gdk_pixbuf_new_subpixbuf (map, 0, 0, 15, 20);
  g_autoptr (GdkPixbuf) label = gdk_pixbuf_new_subpixbuf (map, 17, 0, 1, 1);
  g_autofree char *path = write_file ("", 0);
  g_autoptr (GdkPixbuf) picture = NULL;

  gdk_pixbuf_fill (map, 0);
  gdk_pixbuf_fill (floor, 0xffffffff);
  gdk_pixbuf_fill (label, 0x000000ff);
  g_assert_true (gdk_pixbuf_save (map, path, "png", NULL, NULL));
  picture = rush_picture_read (path, SIDE, NULL);
  g_assert_cmphex (color_at (picture, 19, 0), ==, 0x999999ff);
}

static void
test_shrinks (void)
{
  g_autofree char *path = write_png (4 * SIDE, 2, 0x000000ff, 0);
  g_autoptr (GdkPixbuf) picture = rush_picture_read (path, SIDE, NULL);

  g_assert_cmpint (gdk_pixbuf_get_width (picture), ==, SIDE);
  g_assert_cmpint (gdk_pixbuf_get_height (picture), ==, 1);
}

/* A drawing is drawn at the size wanted, whatever size it claims, so its edges are sharp. */
static void
test_drawing (void)
{
  static const int sizes[] = { 2, 20000 };
  g_autofree char *suffixes = rush_picture_list_suffixes ();

  if (strstr (suffixes, "svg") == NULL)
    {
      g_test_skip ("GdkPixbuf has no loader for SVG here");
      return;
    }
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autofree char *svg =
          g_strdup_printf ("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                           "viewBox='0 0 2 2'><rect width='1' height='2'/></svg>",
                           sizes[i], sizes[i]);
      g_autofree char *path = write_file (svg, strlen (svg));
      g_autoptr (GdkPixbuf) picture = rush_picture_read (path, SIDE, NULL);

      g_assert_cmpint (gdk_pixbuf_get_width (picture), ==, SIDE);
      g_assert_cmphex (color_at (picture, SIDE / 2 - 1, 0), ==, 0x000000ff);
      g_assert_cmphex (color_at (picture, SIDE / 2, 0), ==, 0xffffffff);
    }
}

/* A tiny JPEG whose header gives another size. */
static char *
write_jpeg_claiming (int width, int height)
{
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 8, 8);
  guint16 claim[] = { GUINT16_TO_BE (height), GUINT16_TO_BE (width) };
  g_autofree char *contents = NULL;
  gsize frame = 0;
  gsize size;

  gdk_pixbuf_fill (picture, 0);
  g_assert_true (gdk_pixbuf_save_to_buffer (picture, &contents, &size, "jpeg", NULL, NULL));

  /* The size follows the frame's marker, its length and its depth. */
  while (memcmp (contents + frame, "\xff\xc0", 2) != 0)
    g_assert_cmpuint (++frame + 9, <, size);
  memcpy (contents + frame + 5, claim, sizeof claim);
  return write_file (contents, size);
}

static void
test_limits (void)
{
  static const struct
  {
    int width;
    int height;
    gboolean is_allowed;
  } cases[] = {
    { 20000, 10000, TRUE }, { 20000, 10001, FALSE }, { 32000, 1, TRUE },
    { 32001, 1, FALSE },    { 1, 32001, FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = write_jpeg_claiming (cases[i].width, cases[i].height);
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (rush_picture_check_header (path, NULL), ==, cases[i].is_allowed);
      if (cases[i].is_allowed)
        continue;
      g_assert_null (rush_picture_read (path, SIDE, &error));
      g_assert_error (error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY);
    }
}

static void
assert_unreadable (const char *path, const char *complaint)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (rush_picture_check (path, NULL));
  g_assert_null (rush_picture_read (path, SIDE, &error));
  g_assert_nonnull (strstr (error->message, complaint));
}

static void
test_unreadable (void)
{
  g_autofree char *path = write_png (2 * SIDE, 2 * SIDE, 0x000000ff, 10000);

  assert_unreadable (path, "damaged");
  g_free (write_file ("Only words", strlen ("Only words")));
  assert_unreadable (path, "not a picture");
  g_assert_cmpint (g_remove (path), ==, 0);
  assert_unreadable (path, "missing");
}

static void
test_suffixes (void)
{
  g_autofree char *all = rush_picture_list_suffixes ();
  g_auto (GStrv) suffixes = g_strsplit (all, " ", -1);

  g_assert_true (g_strv_contains ((const char *const *) suffixes, "png"));
  g_assert_true (g_strv_contains ((const char *const *) suffixes, "jpg"));
  g_assert_false (g_strv_contains ((const char *const *) suffixes, ""));
}

int
main (int argc, char **argv)
{
  start_pixbuf ();
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/picture/ground", test_ground);
  g_test_add_func ("/picture/ground-for-both-inks", test_ground_for_both_inks);
  g_test_add_func ("/picture/shrinks", test_shrinks);
  g_test_add_func ("/picture/drawing", test_drawing);
  g_test_add_func ("/picture/limits", test_limits);
  g_test_add_func ("/picture/unreadable", test_unreadable);
  g_test_add_func ("/picture/suffixes", test_suffixes);
  return g_test_run ();
}

/* Each folder of src/ includes only what docs/architecture.md allows it. */
#include <glib.h>

typedef struct
{
  const char *name;
  const char *may_use;
} Layer;

static const Layer layers[] = {
  { "rules", "" },
  { "scene", "gdk-pixbuf" },
  { "campaign", "rules scene" },
  { "storage", "rules scene campaign gio libxml" },
  { "import", "rules json-glib" },
  { "render", "scene cairo pango gdk-pixbuf" },
  { "projector", "scene render cairo pango gio gdk-pixbuf gdk gtk" },
  { "cli", "rules scene campaign storage import render gio libxml json-glib cairo pango" },
  { "ui", "rules scene campaign storage import render projector gio libxml json-glib cairo pango "
          "gdk-pixbuf gdk gtk adwaita" },
};

/* Any other header is GLib's, the C library's or a generated one, which every layer may use. */
static const char restricted[] =
    "^\\s*#\\s*include\\s*[<\"]((rules|scene|campaign|storage|import|render|projector|cli|ui|gio"
    "|libxml|json-glib|pango|gdk-pixbuf|gdk|gtk|\\.\\.)(?=/)|cairo|adwaita)";

static void
check_path (const Layer *layer, const GRegex *include, const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) allowed = g_strsplit (layer->may_use, " ", -1);

  if (folder)
    {
      for (const char *name; (name = g_dir_read_name (folder));)
        {
          g_autofree char *child = g_build_filename (path, name, NULL);
          check_path (layer, include, child);
        }
      return;
    }
  if (!g_str_has_suffix (path, ".c") && !g_str_has_suffix (path, ".h"))
    return;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  for (g_regex_match (include, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *used = g_match_info_fetch (match, 1);

      if (!g_str_equal (used, layer->name)
          && !g_strv_contains ((const char *const *) allowed, used))
        g_test_fail_printf ("%s may not use %s", path, used);
    }
}

static void
test_layer (gconstpointer data)
{
  const Layer *layer = data;
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "src", layer->name, NULL);
  g_autoptr (GRegex) include = g_regex_new (restricted, G_REGEX_MULTILINE, 0, NULL);

  g_assert_true (g_file_test (path, G_FILE_TEST_IS_DIR));
  check_path (layer, include, path);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      g_autofree char *path = g_strconcat ("/layers/", layers[i].name, NULL);
      g_test_add_data_func (path, &layers[i], test_layer);
    }
  return g_test_run ();
}

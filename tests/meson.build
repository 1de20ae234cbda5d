fs = import('fs')

# Tests see nothing of the user's session: no files, settings, portals or locale.
test_home = meson.current_build_dir() / 'home'
test_env = environment(
  {
    'ADW_DISABLE_PORTAL': '1',
    'GIO_USE_VFS': 'local',
    'GSETTINGS_BACKEND': 'memory',
    'GSETTINGS_SCHEMA_DIR': gtk.get_variable('prefix') / 'share/glib-2.0/schemas',
    'GSK_RENDERER': 'cairo',
    'GTK_A11Y': 'test',
    'G_DEBUG': 'fatal-warnings',
    'G_SLICE': 'always-malloc',
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'LANGUAGE': '',
    'LC_ALL': 'C.UTF-8',
    'XDG_CACHE_HOME': test_home / 'cache',
    'XDG_CONFIG_HOME': test_home / 'config',
    'XDG_DATA_HOME': test_home / 'data',
    'XDG_STATE_HOME': test_home / 'state',
  },
)

# An old GLib leaks each time that it isolates a test's folders.
if glib.version().version_compare('< 2.76')
  test_env.set('ASAN_OPTIONS', 'detect_leaks=0')
endif

# GTK probes OpenGL though the tests draw with Cairo. If it then unloads the driver, the driver's
# memory counts as a leak that has no name to suppress it by. GTK 4.16 and later read this.
if get_option('b_sanitize') != 'none'
  test_env.set('GDK_DISABLE', 'gl,vulkan')
endif

# The timeouts leave room for the sanitizers.
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 300}
benchmark_options = {'env': test_env, 'timeout': 300, 'verbose': true}

test('layers', executable('test-layers', 'test-layers.c', dependencies: glib), kwargs: test_options)

subdir('support')
subdir('data')
subdir('base')
subdir('rules')
subdir('scene')
subdir('play')
subdir('forecast')
subdir('views')
subdir('commands')
subdir('storage')
subdir('import')
subdir('fuzz')
subdir('render')
subdir('projector')
subdir('cli')
subdir('po')
subdir('ui')
subdir('benchmarks')

/* For tests that read pictures. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

/* Call it before g_test_init(), because isolated tests cannot see the system's file types. The
 * pixbuf library also drops the name of its locale folder, once, which is no leak of ours. */
static inline void
start_pixbuf (void)
{
#ifdef __SANITIZE_ADDRESS__
  __lsan_disable ();
  g_type_class_unref (g_type_class_ref (GDK_TYPE_PIXBUF));
  __lsan_enable ();
#endif
  g_content_type_get_mime_dirs ();
}

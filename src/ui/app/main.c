#include <signal.h>

#include "base/language.h"
#include "ui/app/application.h"

int
main (int argc, char **argv)
{
  g_autoptr (RushApplication) application = NULL;

  rush_language_init ();

  /* Past a limit on file size, a save should fail with a message instead of killing the program. */
  (void) signal (SIGXFSZ, SIG_IGN);

  application = rush_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}

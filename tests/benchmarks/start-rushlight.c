#include "first-frame.h"
#include "ui/app/application.h"

int
main (int argc, char **argv)
{
  return first_frame_run (GTK_APPLICATION (rush_application_new ()), argc, argv);
}

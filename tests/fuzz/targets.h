/* Each target hands any bytes to one reader, and aborts if what comes of them is unsound. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name; /* Also that of its folder in corpus/ */
  void (*run) (GBytes *input);
} FuzzTarget;

/* Ends with one that has no name. */
extern const FuzzTarget fuzz_targets[];

/* A section is a group of cards that are printed together, such as a tab's. */
#pragma once

#include "scene/card.h"

typedef struct
{
  char *title;      /* It heads their pages */
  GPtrArray *cards; /* RushCard, owned */
} RushSection;

/* These return a new array that owns its RushSection, and an empty section added to its end. */
GPtrArray *rush_sections_new (void);
RushSection *rush_sections_add (GPtrArray *sections, const char *title);

gboolean rush_sections_are_empty (const GPtrArray *sections);

/* Cards that are printed together, such as a tab's. */
#pragma once

#include "scene/card.h"

typedef struct
{
  char *title;      /* It heads their pages */
  GPtrArray *cards; /* RushCard, owned */
} RushSection;

/* A list that owns its sections, and a new empty section at its end. */
GPtrArray *rush_sections_new (void);
RushSection *rush_sections_add (GPtrArray *sections, const char *title);

/* Whether none of them has a card. */
gboolean rush_sections_are_empty (const GPtrArray *sections);

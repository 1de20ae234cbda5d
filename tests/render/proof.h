/* Reads back what a layout paints. */
#pragma once

#include "render/paint.h"

typedef struct
{
  char *text;
  RushRect rect; /* Of its letters' places */
} ProofText;

/* Every ProofText on a page. Asserts that all it paints lies on the page, and that no text lies
 * over another. */
GArray *proof_read (const RushLayout *layout);

/* How many of those are just @text, and the first of them. */
guint proof_count (const GArray *texts, const char *text);
RushRect proof_find (const GArray *texts, const char *text);

/* Asserts that the pages fit @frame, and hold every letter of @card's cells, facts and prose. */
void proof_check_card (const RushCard *card, RushTypesetter *setter, const RushFrame *frame);

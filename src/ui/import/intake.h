/* What one text gave, as the referee corrects it and saves it. */
#pragma once

#include "import/import.h"
#include "storage/drafts.h"

typedef struct
{
  RushImport *import;
  GPtrArray *drafts; /* One for each of its entries */
  GPtrArray *read;   /* Copies of the entries as the text gave them */
  GPtrArray *saved;  /* The same as they were last saved, or NULL */
} RushIntake;

/* Takes @import. */
RushIntake *rush_intake_new (RushImport *import);
void rush_intake_free (RushIntake *self);

/* Makes the corrections in @successor, which may be NULL. Returns the drafts with corrections that
 * are neither there nor saved. */
GPtrArray *rush_intake_hand_over (const RushIntake *self, RushIntake *successor);

/* Puts @drafts, from an earlier run, in place of its own if they answer to them. */
gboolean rush_intake_restore (RushIntake *self, const GPtrArray *drafts);

/* The place of the first draft that is not ready to be saved, or -1. */
int rush_intake_find_unfinished (const RushIntake *self);

/* Saves every entry in the library. Saving again replaces them. */
gboolean rush_intake_save (RushIntake *self, const RushRulebook *book, GError **error);

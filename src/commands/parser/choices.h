/* The things that a word of a command may name, and which of them it does. */
#pragma once

#include <glib.h>

typedef enum
{
  RUSH_NAMING_ANY,
  RUSH_NAMING_WHOLE,  /* Never shortened, as "party" */
  RUSH_NAMING_PLURAL, /* Only by its plural, as "orcs" for all of them */
  RUSH_NAMING_ID,     /* Only by its id as written, which widgets use */
} RushNaming;

typedef struct
{
  const char *name; /* As the referee reads it */
  const char *id;
  const char *aliases; /* Separated by commas */
  const char *detail;
  const char *original; /* The name before translation, which names it in every locale */
  int number;           /* If it is not 0, "#number" names it too */
  gconstpointer value;
  GPtrArray *creatures; /* Owned */
  RushNaming naming;
  gboolean is_last_resort; /* It loses to an equal match that is not */
  gboolean is_keyed;       /* A number in its name is enough, as 7 is for "7 Boar pen" */
} RushChoice;

typedef struct RushChoices RushChoices;

RushChoices *rush_choices_new (void);
void rush_choices_free (RushChoices *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushChoices, rush_choices_free)

/* It copies every string but the detail, which must outlive the list. */
void rush_choices_add (RushChoices *self, RushChoice choice);

/* The one that @text names best. Otherwise the error, which begins with the format @unknown if
 * nothing matches, lists the candidates. Both it and @is_ambiguous may be NULL. */
const RushChoice *rush_choices_pick (RushChoices *self, const char *text, const char *unknown,
                                     gboolean *is_ambiguous, GError **error);

/* Those that @text may be the start of, best first. The list does not own them. */
GPtrArray *rush_choices_narrow (RushChoices *self, const char *text);

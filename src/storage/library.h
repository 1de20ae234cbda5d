/* Where rulebooks come from: the shipped files, and then the user's own. */
#pragma once

#include "storage/book-file.h"

/* How the names of the files that the editor writes end. They load after the user's others. */
#define RUSH_EDITED_SUFFIX ".edited.xml"

/* The folder of the user's tables. It may not exist yet. */
char *rush_library_folder (void);

/* Text that differs once any file there has changed. */
char *rush_library_stamp (void);

/* The sealed rulebook of a game, or of the first for NULL. It fails only if there is no such game:
 * faults in files are on the rulebook. Any thread may call it. */
RushRulebook *rush_library_load (const char *game_id, GError **error);

/* The same with the entries that a campaign has @carried, which serve where the folder lacks them.
 */
RushRulebook *rush_library_load_with (const char *game_id, const GPtrArray *carried,
                                      GError **error);

/* The same from other files. @shipped_folder is laid out as data/tables/ is, or NULL for the files
 * built in. @own is a list of RushBookFile, which serves this once. @carried may be NULL. */
RushRulebook *rush_library_assemble (const char *game_id, const char *shipped_folder,
                                     const GPtrArray *own, const GPtrArray *carried,
                                     GError **error);

/* The files of the user's folder as a list of RushBookFile, in the order in which they load. */
GPtrArray *rush_library_read_own (void);

/* The RushFault in these files and folders, each with the rest of the library around it. With no
 * @game_id, a file is sound if it suits any game. */
GPtrArray *rush_library_check (const char *const *paths, const char *game_id, GError **error);

/* Writes @entry to a file of its own in the user's folder, where it replaces any other of its id:
 * for one game, or for all if @game_id is NULL. Writes nothing if it would be faulty in @book. */
gboolean rush_library_save_entry (const RushRulebook *book, const RushEntry *entry,
                                  const char *game_id, GError **error);

/* The same for several, of which none is written if one would be faulty. */
gboolean rush_library_save_entries (const RushRulebook *book, const GPtrArray *entries,
                                    const char *game_id, GError **error);

/* The @game_id with which to save a change to @entry of @book, or a new one for NULL. What came
 * with a game, or may have been written for it, stays with that game. */
const char *rush_library_game_of (const RushRulebook *book, const RushEntry *entry);

/* Takes back an entry of a loaded rulebook that was saved that way, so that what it replaced, if
 * anything, is in force again. Its file goes to "reverted" in the data folder. */
gboolean rush_library_can_revert (const RushEntry *entry);
gboolean rush_library_revert_entry (const RushEntry *entry, GError **error);

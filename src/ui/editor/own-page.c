#include "ui/editor/own-page.h"

#include <glib/gi18n.h>

#include "campaign/tabs.h"
#include "import/import.h"
#include "rules/book/table-edit.h"
#include "storage/drafts.h"
#include "storage/library.h"
#include "ui/editor/form.h"
#include "ui/style.h"
#include "ui/widgets/widgets.h"

struct _RushOwnPage
{
  AdwBin parent_instance;

  GtkListBox *list;
  GtkStack *stack;
  AdwBin *form;
  GtkLabel *origin;
  GtkWidget *remove;
  GtkWidget *show;

  RushDocument *document;
  char *drafts_name;    /* Of their file; NULL until it has been read */
  GPtrArray *drafts;    /* Copies being edited. One that has never been saved has no id */
  RushEntry *unchanged; /* The open one as it is saved, or NULL */
  RushEntry *open;      /* One of them, or NULL */
};

G_DEFINE_FINAL_TYPE (RushOwnPage, rush_own_page, ADW_TYPE_BIN)

static const RushRules *
rules_of (RushOwnPage *self)
{
  return &rush_document_get_campaign (self->document)->rules;
}

/* What @draft is a copy of, or NULL. */
static const RushEntry *
find_original (RushOwnPage *self, const RushEntry *draft)
{
  g_autofree char *address = draft->id != NULL ? rush_entry_address (draft) : NULL;

  return address != NULL ? rush_address_find (rules_of (self), address) : NULL;
}

static RushEntry *
find_draft (RushOwnPage *self, const RushEntry *entry)
{
  RUSH_EACH (RushEntry, draft, self->drafts)
    if (draft == entry
        || (draft->record.shape == entry->record.shape && draft->id != NULL
            && g_strcmp0 (draft->id, entry->id) == 0))
      return draft;
  return NULL;
}

static RushEntry *
copy_source (const RushEntry *entry)
{
  if (rush_entry_kind (entry) == RUSH_KIND_TABLE)
    return &rush_table_copy_source ((const RushTable *) entry)->entry;
  return rush_record_copy (entry);
}

static gboolean
is_changed (RushOwnPage *self, const RushEntry *draft)
{
  const RushEntry *original = find_original (self, draft);
  g_autoptr (RushEntry) source = original != NULL ? copy_source (original) : NULL;

  return source == NULL || !rush_record_equal (source, draft);
}

static GtkWidget *
row_content_new (RushOwnPage *self, const RushEntry *entry)
{
  const RushEntry *draft = find_draft (self, entry);
  gboolean is_table = rush_entry_kind (entry) == RUSH_KIND_TABLE;
  const char *name = draft != NULL ? draft->title : entry->title;
  const char *detail = is_table ? _("Table") : _("Monster");
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *title = rush_label_new (name != NULL ? name : _("Untitled"), "card-title");

  if (draft != NULL && is_changed (self, draft))
    detail = is_table ? _("Table, not saved") : _("Monster, not saved");
  else if (entry->replaces_shipped)
    detail = is_table ? _("Table, changed") : _("Monster, changed");

  g_object_set (title, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  gtk_box_append (GTK_BOX (box), title);
  gtk_box_append (GTK_BOX (box), rush_label_new (detail, "small faded"));
  return box;
}

static void
add_row (RushOwnPage *self, const RushEntry *entry)
{
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", row_content_new (self, entry), NULL);

  g_object_set_data_full (G_OBJECT (row), "entry", rush_record_ref (entry), rush_record_unref);
  gtk_list_box_append (self->list, row);
  if (self->open != NULL && find_draft (self, entry) == self->open)
    gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (row));
}

static void
refresh_list (RushOwnPage *self)
{
  static const RushKind kinds[] = { RUSH_KIND_TABLE, RUSH_KIND_MONSTER };

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL;)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  RUSH_EACH (const RushEntry, draft, self->drafts)
    if (find_original (self, draft) == NULL || find_original (self, draft)->shipped)
      add_row (self, draft);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      const GPtrArray *entries = rush_rulebook_list (rules_of (self)->book, kinds[i]);

      RUSH_EACH (const RushEntry, entry, entries)
        if (!entry->shipped)
          add_row (self, entry);
    }
}

static void
refresh_bar (RushOwnPage *self)
{
  const RushEntry *original = self->open != NULL ? find_original (self, self->open) : NULL;
  gboolean removable = original != NULL && rush_library_can_revert (original);
  const char *origin = "";

  if (!rush_record_equal (self->open, self->unchanged))
    origin = _("This is a draft. It is kept, but counts only once you save it.");
  else if (original != NULL && original->shipped)
    origin = _("Saving makes a copy of your own, which can be reverted.");
  else if (original != NULL && !removable)
    origin = _("Saving makes a copy, and leaves your hand-written file alone.");

  gtk_label_set_text (self->origin, origin);
  gtk_widget_set_visible (self->show, original != NULL && !original->hidden);
  gtk_widget_set_visible (self->remove, removable);
  if (removable)
    gtk_button_set_label (GTK_BUTTON (self->remove),
                          original->replaces_shipped ? _("Revert") : _("Delete"));
}

static void
refresh (RushOwnPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  refresh_list (self);
  refresh_bar (self);
}

static void
note_unchanged (RushOwnPage *self)
{
  const RushEntry *original = self->open != NULL ? find_original (self, self->open) : NULL;

  rush_record_unref (self->unchanged);
  self->unchanged = original != NULL ? copy_source (original) : NULL;
}

/* @entry is a draft, an entry of the rulebook, or NULL for none. */
static void
open_entry (RushOwnPage *self, const RushEntry *entry)
{
  RushEntry *draft = entry != NULL ? find_draft (self, entry) : NULL;

  if (entry != NULL && draft == NULL)
    g_ptr_array_add (self->drafts, draft = copy_source (entry));
  if (self->open != NULL && self->open != draft && !is_changed (self, self->open))
    g_ptr_array_remove (self->drafts, self->open);

  self->open = draft;
  note_unchanged (self);
  adw_bin_set_child (self->form, draft != NULL ? rush_form_new (rules_of (self), draft) : NULL);
  gtk_stack_set_visible_child_name (self->stack, draft != NULL ? "form" : "empty");
  refresh (self);
  gtk_widget_child_focus (GTK_WIDGET (self->form), GTK_DIR_TAB_FORWARD);
}

/* A view has no figures of its own, so it is its source that is edited. */
static void
open_source (RushOwnPage *self, const RushEntry *entry)
{
  const RushTable *table =
      rush_entry_kind (entry) == RUSH_KIND_TABLE ? (const RushTable *) entry : NULL;
  const RushTable *source = table;

  while (source != NULL && source->from != NULL)
    source = rush_rules_table (rules_of (self), source->from);
  if (source != table && source != NULL)
    {
      g_autofree char *text =
          g_strdup_printf (_("“%s” is worked out from “%s”, so edit that"),
                              rush_entry_title (entry), rush_entry_title (&source->entry));

      rush_widget_toast (self, text);
    }
  open_entry (self, table != NULL ? (const RushEntry *) source : entry);
}

void
rush_own_page_edit (RushOwnPage *self, const char *address)
{
  const RushEntry *entry = rush_address_find (rules_of (self), address);

  if (entry != NULL
      && (rush_entry_kind (entry) == RUSH_KIND_TABLE
          || rush_entry_kind (entry) == RUSH_KIND_MONSTER))
    open_source (self, entry);
}

static void
on_row_activated (RushOwnPage *self, GtkListBoxRow *row)
{
  g_autoptr (RushEntry) entry = rush_record_ref (g_object_get_data (G_OBJECT (row), "entry"));

  open_source (self, entry);
}

static void
on_new_table (RushOwnPage *self)
{
  RushTable *table = rush_table_new_blank ();

  g_ptr_array_add (self->drafts, table);
  open_entry (self, &table->entry);
}

static void
on_new_monster (RushOwnPage *self)
{
  RushMonster *monster = rush_record_new (&rush_monster_shape);

  monster->hd.count = 1;
  monster->ac = rush_rules_number (rules_of (self), "unarmored-ac");
  g_ptr_array_add (self->drafts, monster);
  open_entry (self, &monster->entry);
}

static void
on_save (RushOwnPage *self)
{
  const RushRulebook *book = rules_of (self)->book;
  const RushEntry *original = find_original (self, self->open);
  gboolean is_new = self->open->id == NULL;
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_ptr_array_add (entries, self->open);
  if (is_new)
    rush_entries_assign_ids (entries, book);
  if (!rush_form_check (adw_bin_get_child (self->form), self->open, &error)
      || !rush_library_save_entry (book, self->open, rush_library_game_of (book, original), &error))
    {
      if (is_new)
        g_clear_pointer (&self->open->id, g_free);
      rush_widget_toast (self, error->message);
      return;
    }

  rush_document_reload_tables (self->document);

  /* Loading fills in what was left out, such as a tab, which must not count as a change. */
  original = find_original (self, self->open);
  if (original != NULL)
    rush_set_text (&self->open->tab, original->tab);
  note_unchanged (self);
  refresh (self);
  text = g_strdup_printf (_("Saved “%s”"), self->open->title);
  rush_widget_toast (self, text);
}

gboolean
rush_own_page_save (GtkWidget *page)
{
  RushOwnPage *self = RUSH_OWN_PAGE (page);

  if (self->open != NULL)
    on_save (self);
  return self->open != NULL;
}

static void
on_undo_discard (RushOwnPage *self, AdwToast *toast)
{
  RushEntry *draft = g_object_get_data (G_OBJECT (toast), "entry");
  RushEntry *newer = find_draft (self, draft);

  /* A newer draft of the same entry, or another game, leaves it only the place of a new one. */
  if ((newer != NULL && is_changed (self, newer))
      || g_strcmp0 (g_object_get_data (G_OBJECT (toast), "drafts"), self->drafts_name) != 0)
    g_clear_pointer (&draft->id, g_free);
  open_entry (self, NULL);
  g_ptr_array_add (self->drafts, rush_record_ref (draft));
  open_entry (self, draft);
}

static void
on_discard (RushOwnPage *self)
{
  const RushEntry *original = find_original (self, self->open);

  if (is_changed (self, self->open))
    {
      AdwToast *toast = rush_form_offer_undo (self, _("The changes are discarded"), self->open,
                                                       G_CALLBACK (on_undo_discard));

      g_object_set_data_full (G_OBJECT (toast), "drafts", g_strdup (self->drafts_name), g_free);
    }
  g_ptr_array_remove (self->drafts, g_steal_pointer (&self->open));
  open_entry (self, original != NULL && !original->shipped ? original : NULL);
}

static void
on_show (RushOwnPage *self)
{
  g_autofree char *address = rush_entry_address (self->open);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.go", "s", address);
}

static void
on_undo_removal (RushOwnPage *self, AdwToast *toast)
{
  const RushEntry *entry = g_object_get_data (G_OBJECT (toast), "entry");
  g_autoptr (GError) error = NULL;

  if (rush_library_save_entry (rules_of (self)->book, entry,
                               g_object_get_data (G_OBJECT (toast), "game"), &error))
    rush_document_reload_tables (self->document);
  else
    rush_widget_toast (self, error->message);
}

static void
on_remove (RushOwnPage *self)
{
  const RushEntry *original = find_original (self, self->open);
  g_autoptr (GError) error = NULL;
  g_autofree char *title = rush_text_shorten (rush_entry_title (original), 60);
  g_autofree char *text = original->replaces_shipped ? g_strdup_printf (_("Reverted “%s”"), title)
                                                     : g_strdup_printf (_("Deleted “%s”"), title);
  AdwToast *toast;

  if (!rush_library_revert_entry (original, &error))
    {
      rush_widget_toast (self, error->message);
      return;
    }

  toast = rush_form_offer_undo (self, text, original, G_CALLBACK (on_undo_removal));
  g_object_set_data_full (G_OBJECT (toast), "game",
                          g_strdup (rush_library_game_of (rules_of (self)->book, original)),
                          g_free);

  g_ptr_array_remove (self->drafts, g_steal_pointer (&self->open));
  rush_document_reload_tables (self->document);
  open_entry (self, NULL);
}

void
rush_own_page_add_draft (RushOwnPage *self, const RushEntry *entry)
{
  RushEntry *draft = rush_record_copy (entry);

  g_clear_pointer (&draft->id, g_free);
  g_ptr_array_add (self->drafts, draft);
  refresh (self);
}

gboolean
rush_own_page_keep (GtkWidget *page, GError **error)
{
  RushOwnPage *self = RUSH_OWN_PAGE (page);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();

  /* Only the open one can be as it was. Its original may be gone, with its game. */
  RUSH_EACH (RushEntry, draft, self->drafts)
    if (draft != self->open || !rush_record_equal (draft, self->unchanged))
      g_ptr_array_add (changed, draft);

  if (row != NULL)
    gtk_list_box_row_set_child (
        row, row_content_new (self, g_object_get_data (G_OBJECT (row), "entry")));
  refresh_bar (self);
  return rush_drafts_write (self->drafts_name, changed, NULL, error);
}

/* A draft of one game's table must not be saved over another's. */
static void
follow_game (RushOwnPage *self)
{
  g_autofree char *name = g_strconcat ("for-", rush_rulebook_game_id (rules_of (self)->book), NULL);
  g_autoptr (GError) error = NULL;

  if (g_strcmp0 (name, self->drafts_name) == 0)
    return;
  if (self->drafts_name != NULL && !rush_own_page_keep (GTK_WIDGET (self), &error))
    rush_widget_toast (self, error->message);
  g_clear_error (&error);

  rush_set_text (&self->drafts_name, name);
  self->open = NULL;
  g_ptr_array_set_size (self->drafts, 0);
  if (!rush_drafts_read (name, self->drafts, NULL, &error))
    rush_widget_toast (self, error->message);
  open_entry (self, self->drafts->len > 0 ? self->drafts->pdata[0] : NULL);
}

static void
rush_own_page_finalize (GObject *object)
{
  RushOwnPage *self = RUSH_OWN_PAGE (object);

  g_ptr_array_unref (self->drafts);
  g_free (self->drafts_name);
  rush_record_unref (self->unchanged);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (rush_own_page_parent_class)->finalize (object);
}

static void
rush_own_page_class_init (RushOwnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rush_own_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RUSH_UI_PATH "own-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RushOwnPage, list);
  gtk_widget_class_bind_template_child (widget_class, RushOwnPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RushOwnPage, form);
  gtk_widget_class_bind_template_child (widget_class, RushOwnPage, origin);
  gtk_widget_class_bind_template_child (widget_class, RushOwnPage, remove);
  gtk_widget_class_bind_template_child (widget_class, RushOwnPage, show);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_new_table);
  gtk_widget_class_bind_template_callback (widget_class, on_new_monster);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_discard);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
rush_own_page_init (RushOwnPage *self)
{
  self->drafts = rush_record_list_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rush_own_page_new (RushDocument *document)
{
  RushOwnPage *self = g_object_new (RUSH_TYPE_OWN_PAGE, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "opened", G_CALLBACK (follow_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "rulebook-changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::root", G_CALLBACK (follow_game), NULL);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

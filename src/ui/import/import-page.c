#include "ui/import/import-page.h"

#include <glib/gi18n.h>

#include "campaign/commands/line.h"
#include "campaign/tabs.h"
#include "import/corrections.h"
#include "storage/drafts.h"
#include "storage/files.h"
#include "storage/library.h"
#include "ui/dialogs.h"
#include "ui/editor/form.h"
#include "ui/editor/table-form.h"
#include "ui/style.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/widgets.h"

#define TYPING_PAUSE_MS 150
#define MAX_SHOWN_WARNINGS 30
#define DRAFTS_NAME "import"

static const char *const kind_ids[] = {
  [RUSH_IMPORT_ANY] = "any", [RUSH_IMPORT_TABLES] = "tables", [RUSH_IMPORT_MONSTERS] = "monsters"
};

struct _RushImportPage
{
  AdwBin parent_instance;

  GtkTextBuffer *text;
  RushPicker *kinds;
  GtkStack *stack;
  GtkLabel *fault;
  GtkDropDown *entries;
  GtkLabel *summary;
  GtkWidget *warnings_box;
  GtkBox *warnings;
  AdwBin *form;
  GtkWidget *show;
  GtkWidget *fight;
  GtkSpinButton *count;
  GtkButton *save;

  RushDocument *document;
  RushImport *import; /* Or NULL */
  GPtrArray *read;    /* Its entries as the text gave them */
  GPtrArray *saved;   /* The same as they were last saved, or NULL */
  guint shown;        /* Which of them */
  char *path;         /* Where the text came from, or NULL */
  guint pause_source;
};

G_DEFINE_FINAL_TYPE (RushImportPage, rush_import_page, ADW_TYPE_BIN)

static guint set_aside_signal;

static const RushRules *
rules_of (RushImportPage *self)
{
  return &rush_document_get_campaign (self->document)->rules;
}

static RushEntry *
shown_entry (RushImportPage *self)
{
  return self->import->entries->pdata[self->shown];
}

static void
on_warning (GtkButton *button, RushImportPage *self)
{
  const RushImportWarning *warning = g_object_get_data (G_OBJECT (button), "warning");

  gtk_drop_down_set_selected (self->entries, warning->entry);
  if (warning->row != NULL)
    rush_table_form_show_row (RUSH_TABLE_FORM (adw_bin_get_child (self->form)), warning->row);
}

static void
add_warning (RushImportPage *self, RushImportWarning *warning)
{
  gboolean several = self->import->kind == RUSH_IMPORT_TABLES && self->import->entries->len > 1;
  const RushEntry *entry = self->import->entries->pdata[warning->entry];
  g_autofree char *text =
      g_strconcat (several ? entry->title : "", several ? ": " : "", warning->message, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name ("dialog-warning-symbolic"));
  gtk_box_append (GTK_BOX (box), rush_paragraph_new (text, NULL));
  rush_widget_set_label (button, text);
  g_object_set_data (G_OBJECT (button), "warning", warning);
  g_signal_connect (button, "clicked", G_CALLBACK (on_warning), self);
  gtk_box_append (self->warnings, button);
}

static void
show_warnings (RushImportPage *self)
{
  guint n_warnings = self->import->warnings->len;

  for (GtkWidget *child;
       (child = gtk_widget_get_first_child (GTK_WIDGET (self->warnings))) != NULL;)
    gtk_box_remove (self->warnings, child);
  RUSH_EACH (RushImportWarning, warning, self->import->warnings)
    if (warning_index < MAX_SHOWN_WARNINGS)
      add_warning (self, warning);
  if (n_warnings > MAX_SHOWN_WARNINGS)
    gtk_box_append (self->warnings,
                    rush_label_new (_("There are more warnings, which are left out"), "hint"));
  gtk_widget_set_visible (self->warnings_box, n_warnings > 0);
}

static void
show_entry (RushImportPage *self)
{
  guint selected = gtk_drop_down_get_selected (self->entries);

  if (self->import == NULL || selected >= self->import->entries->len)
    return;
  self->shown = selected;
  adw_bin_set_child (self->form, rush_form_new (rules_of (self), shown_entry (self)));
  if (self->import->kind == RUSH_IMPORT_MONSTERS)
    gtk_spin_button_set_value (
        self->count, g_array_index (self->import->extras, RushImportExtra, selected).count);
}

static void
show_import (RushImportPage *self, RushImport *import)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint n_entries = import->entries->len;
  gboolean monsters = import->kind == RUSH_IMPORT_MONSTERS;
  g_autofree char *summary =
      g_strdup_printf (monsters ? ngettext ("%u monster found", "%u monsters found", n_entries)
                                : ngettext ("%u table found", "%u tables found", n_entries),
                       n_entries);

  RUSH_EACH (const RushEntry, entry, import->entries)
    gtk_string_list_take (titles, rush_text_shorten (entry->title, 40));
  gtk_drop_down_set_model (self->entries, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (self->entries, MIN (self->shown, n_entries - 1));

  self->import = import;
  gtk_label_set_text (self->summary, summary);
  gtk_button_set_label (self->save, n_entries > 1 ? _("Save All") : _("Save"));
  gtk_widget_set_visible (GTK_WIDGET (self->entries), n_entries > 1);
  gtk_widget_set_visible (self->fight, monsters);
  gtk_widget_set_visible (self->show, FALSE);
  show_warnings (self);
  show_entry (self);
  gtk_stack_set_visible_child_name (self->stack, "preview");
}

static void
forget_import (RushImportPage *self)
{
  g_clear_handle_id (&self->pause_source, g_source_remove);
  adw_bin_set_child (self->form, NULL);
  g_clear_pointer (&self->import, rush_import_free);
  g_clear_pointer (&self->read, g_ptr_array_unref);
  g_clear_pointer (&self->saved, g_ptr_array_unref);
}

static void
show_fault (RushImportPage *self, const GError *error)
{
  gtk_label_set_text (self->fault, error->message);
  gtk_stack_set_visible_child_name (self->stack, "fault");
}

/* The entries with corrections that are neither saved nor, after this call, in @successor. */
static GPtrArray *
list_unsaved (RushImportPage *self, RushImport *successor)
{
  if (self->import == NULL)
    return rush_record_list_new ();
  return self->saved != NULL
             ? rush_import_carry_over (NULL, self->saved, self->import->entries)
             : rush_import_carry_over (successor, self->read, self->import->entries);
}

static void
set_aside (RushImportPage *self, const GPtrArray *entries)
{
  RUSH_EACH (const RushEntry, entry, entries)
    g_signal_emit (self, set_aside_signal, 0, entry);
  if (entries->len > 0)
    rush_widget_toast (self, _("What you had corrected is kept as a draft in My Entries"));
}

static void
read_text (RushImportPage *self)
{
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) unsaved = NULL;
  RushImportKind kind = RUSH_IMPORT_MONSTERS;
  RushImport *import = NULL;
  GPtrArray *read = NULL;

  g_object_get (self->text, "text", &text, NULL);
  while (kind != RUSH_IMPORT_ANY
         && g_strcmp0 (kind_ids[kind], rush_picker_get_chosen (self->kinds)) != 0)
    kind--;
  if (*text != '\0')
    import = rush_import_new (rules_of (self), text, -1, kind, self->path, &error);
  if (import != NULL)
    read = rush_import_copy_entries (import);

  unsaved = list_unsaved (self, import);
  set_aside (self, unsaved);
  forget_import (self);
  self->read = read;

  if (import != NULL)
    show_import (self, import);
  else if (error != NULL)
    show_fault (self, error);
  else
    {
      g_clear_pointer (&self->path, g_free);
      gtk_stack_set_visible_child_name (self->stack, "empty");
    }
}

static void
on_pause (gpointer data)
{
  RUSH_IMPORT_PAGE (data)->pause_source = 0;
  read_text (data);
}

static void
on_text_changed (RushImportPage *self)
{
  g_clear_handle_id (&self->pause_source, g_source_remove);
  self->pause_source = g_timeout_add_once (TYPING_PAUSE_MS, on_pause, self);
}

/* So that Ctrl+V works at once. */
static void
on_text_mapped (GtkWidget *view)
{
  gtk_widget_grab_focus (view);
}

static void
on_kind_chosen (RushImportPage *self, const char *id)
{
  rush_picker_set_chosen (self->kinds, id);
  read_text (self);
}

/* Takes @path, which may be NULL. The text view's own undo brings back what was there. */
static void
take_text (RushImportPage *self, const char *text, char *path)
{
  GtkTextIter start;
  GtkTextIter end;

  g_free (self->path);
  self->path = path;
  self->shown = 0;
  gtk_text_buffer_begin_user_action (self->text);
  gtk_text_buffer_get_bounds (self->text, &start, &end);
  gtk_text_buffer_delete (self->text, &start, &end);
  gtk_text_buffer_insert (self->text, &start, text, -1);
  gtk_text_buffer_end_user_action (self->text);
  read_text (self);
}

void
rush_import_page_open (RushImportPage *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rush_file_read (path, RUSH_IMPORT_MAX_BYTES, &error);
  g_autofree char *text = NULL;

  if (bytes != NULL)
    text = rush_import_decode (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                               &error);
  if (text != NULL)
    take_text (self, text, g_strdup (path));
  else
    rush_widget_toast (self, error->message);
}

static void
on_file_chosen (GtkWidget *self, const char *path)
{
  rush_import_page_open (RUSH_IMPORT_PAGE (self), path);
}

static void
on_open (RushImportPage *self)
{
  rush_choose_file_to_open (GTK_WIDGET (self), _("Import a File"),
                                                  _("Text, Markdown, CSV and JSON"),
                                                     "txt md csv tsv json", on_file_chosen);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (RushImportPage) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  if (text != NULL)
    take_text (self, text, NULL);
  else
    rush_widget_toast (self, _("The clipboard holds no text"));
}

static void
on_paste (RushImportPage *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_pasted,
                                 g_object_ref (self));
}

static gboolean
on_drop (RushImportPage *self, const GValue *value)
{
  const char *path = g_file_peek_path (g_value_get_object (value));

  if (path != NULL)
    rush_import_page_open (self, path);
  return path != NULL;
}

static gboolean
save (RushImportPage *self)
{
  g_autoptr (GError) error = NULL;

  if (self->pause_source != 0)
    read_text (self);
  if (self->import == NULL || self->read == NULL)
    return FALSE;

  if (self->saved == NULL)
    rush_entries_assign_ids (self->import->entries, rules_of (self)->book);
  if (!rush_form_check (adw_bin_get_child (self->form), shown_entry (self), &error)
      || !rush_library_save_entries (rules_of (self)->book, self->import->entries, NULL, &error))
    {
      /* The new ids are no corrections. */
      RUSH_EACH (RushEntry, entry, self->import->entries)
        if (self->saved == NULL)
          rush_set_text (&entry->id, RUSH_ENTRY (self->read->pdata[entry_index])->id);
      rush_widget_toast (self, error->message);
      return FALSE;
    }

  g_clear_pointer (&self->saved, g_ptr_array_unref);
  self->saved = rush_import_copy_entries (self->import);
  rush_document_reload_tables (self->document);
  gtk_widget_set_visible (self->show, TRUE);
  return TRUE;
}

static void
on_save (RushImportPage *self)
{
  g_autofree char *address = NULL;
  g_autofree char *tab_title = NULL;
  g_autofree char *text = NULL;
  const RushEntry *entry;
  const RushTab *tab;

  if (!save (self))
    return;
  address = rush_entry_address (shown_entry (self));
  entry = rush_address_find (rules_of (self), address);
  tab = entry != NULL ? rush_tab_of (rules_of (self), entry) : NULL;
  tab_title = tab != NULL ? rush_tab_full_title (rules_of (self), tab) : NULL;
  text =
      tab != NULL ? g_strdup_printf (_("Saved to the %s tab"), tab_title) : g_strdup (_("Saved"));
  rush_widget_toast (self, text);
}

gboolean
rush_import_page_save (GtkWidget *page)
{
  RushImportPage *self = RUSH_IMPORT_PAGE (page);

  if (gtk_text_buffer_get_char_count (self->text) == 0)
    return FALSE;
  on_save (self);
  return TRUE;
}

gboolean
rush_import_page_keep (GtkWidget *page, GError **error)
{
  RushImportPage *self = RUSH_IMPORT_PAGE (page);
  g_autoptr (GPtrArray) corrected = NULL;
  g_autofree char *text = NULL;

  if (self->pause_source != 0)
    read_text (self);
  corrected = list_unsaved (self, NULL);
  if (self->saved == NULL || corrected->len > 0)
    g_object_get (self->text, "text", &text, NULL);
  return rush_drafts_write (DRAFTS_NAME, corrected->len > 0 ? self->import->entries : corrected,
                            text, error);
}

/* Brings back what was there when Rushlight last ended. */
static void
restore (RushImportPage *self)
{
  g_autoptr (GPtrArray) corrected = rush_record_list_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  RushImport *import;

  g_signal_handlers_disconnect_by_func (self, restore, NULL);
  if (!rush_drafts_read (DRAFTS_NAME, corrected, &text, &error))
    rush_widget_toast (self, error->message);
  if (text == NULL)
    return;

  take_text (self, text, NULL);
  if (corrected->len == 0)
    return;
  if (self->read == NULL || self->read->len != corrected->len
      || rush_entry_kind (self->read->pdata[0]) != rush_entry_kind (corrected->pdata[0]))
    {
      set_aside (self, corrected);
      return;
    }

  import = g_steal_pointer (&self->import);
  g_ptr_array_set_size (import->warnings, 0);
  g_ptr_array_set_size (import->entries, 0);
  g_ptr_array_extend_and_steal (import->entries, g_steal_pointer (&corrected));
  show_import (self, import);
}

static void
on_show (RushImportPage *self)
{
  g_autofree char *address = rush_entry_address (shown_entry (self));

  gtk_widget_activate_action (GTK_WIDGET (self), "win.go", "s", address);
}

static void
on_fight (RushImportPage *self)
{
  g_autofree char *id = NULL;

  gtk_spin_button_update (self->count);
  if (!save (self))
    return;
  id = rush_line_quote (shown_entry (self)->id);
  rush_widget_run (self, "spawn %d %s", gtk_spin_button_get_value_as_int (self->count), id);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.go", "s", "page/encounter");
}

static void
rush_import_page_dispose (GObject *object)
{
  RushImportPage *self = RUSH_IMPORT_PAGE (object);

  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_clear_pointer (&self->import, rush_import_free);
  g_clear_pointer (&self->read, g_ptr_array_unref);
  g_clear_pointer (&self->saved, g_ptr_array_unref);
  g_clear_pointer (&self->path, g_free);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (rush_import_page_parent_class)->dispose (object);
}

static void
rush_import_page_class_init (RushImportPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rush_import_page_dispose;
  set_aside_signal = g_signal_new ("set-aside", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_type_ensure (RUSH_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, RUSH_UI_PATH "import-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RushImportPage, text);
  gtk_widget_class_bind_template_child (widget_class, RushImportPage, kinds);
  gtk_widget_class_bind_template_child (widget_class, RushImportPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RushImportPage, fault);
  gtk_widget_class_bind_template_child (widget_class, RushImportPage, entries);
  gtk_widget_class_bind_template_child (widget_class, RushImportPage, summary);
  gtk_widget_class_bind_template_child (widget_class, RushImportPage, warnings_box);
  gtk_widget_class_bind_template_child (widget_class, RushImportPage, warnings);
  gtk_widget_class_bind_template_child (widget_class, RushImportPage, form);
  gtk_widget_class_bind_template_child (widget_class, RushImportPage, show);
  gtk_widget_class_bind_template_child (widget_class, RushImportPage, fight);
  gtk_widget_class_bind_template_child (widget_class, RushImportPage, count);
  gtk_widget_class_bind_template_child (widget_class, RushImportPage, save);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_text_mapped);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_paste);
  gtk_widget_class_bind_template_callback (widget_class, show_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, on_fight);
}

static void
rush_import_page_init (RushImportPage *self)
{
  GtkEventController *drop =
      GTK_EVENT_CONTROLLER (gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY));

  gtk_widget_init_template (GTK_WIDGET (self));
  rush_picker_add (self->kinds, kind_ids[RUSH_IMPORT_ANY], _("Either"));
  rush_picker_add (self->kinds, kind_ids[RUSH_IMPORT_TABLES], _("Tables"));
  rush_picker_add (self->kinds, kind_ids[RUSH_IMPORT_MONSTERS], _("Stat Blocks"));
  rush_picker_set_chosen (self->kinds, kind_ids[RUSH_IMPORT_ANY]);

  /* Before the text view, which would take a dropped file for its name. */
  gtk_event_controller_set_propagation_phase (drop, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), drop);
}

GtkWidget *
rush_import_page_new (RushDocument *document)
{
  RushImportPage *self = g_object_new (RUSH_TYPE_IMPORT_PAGE, NULL);

  self->document = g_object_ref (document);
  g_signal_connect (self, "notify::root", G_CALLBACK (restore), NULL);
  return GTK_WIDGET (self);
}

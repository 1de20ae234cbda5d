ui_sources += files(
  'calculator.c',
  'cell-grid.c',
  'draft-set.c',
  'fields.c',
  'form.c',
  'monster-form.c',
  'own-page.c',
  'paragraph-list.c',
  'record-rows.c',
  'table-form.c',
  'trait-list.c',
)

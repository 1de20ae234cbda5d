ui_sources += files(
  'calculator.c',
  'cell-grid.c',
  'fields.c',
  'form.c',
  'monster-form.c',
  'own-page.c',
  'table-form.c',
  'trait-list.c',
)

# Uncompressed, so that the loader reads the files in place.
tables_resources = gnome.compile_resources(
  'tables-resources',
  'tables.gresource.xml',
  c_name: 'rush_tables',
)

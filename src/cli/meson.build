cli_sources = files(
  'backups.c',
  'call.c',
  'campaign.c',
  'check.c',
  'json.c',
  'main.c',
  'new.c',
  'play.c',
  'print.c',
  'state.c',
  'tables.c',
)

rushlight_cli = executable(
  'rushlight-cli',
  cli_sources,
  dependencies: [storage_dep, render_dep, json_glib],
  install: true,
)

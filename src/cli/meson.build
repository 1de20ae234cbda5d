cli_sources = files(
  'call.c',
  'check.c',
  'json.c',
  'main.c',
)

rushlight_cli = executable(
  'rushlight-cli',
  cli_sources,
  dependencies: [storage_dep, json_glib],
  install: true,
)

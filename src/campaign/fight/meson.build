campaign_sources += files(
  'attack.c',
  'bout.c',
  'nerve.c',
  'order.c',
  'spawn.c',
  'spoils.c',
  'trade.c',
)

src_dep = declare_dependency(include_directories: '.')

# The lowest layer comes first, and docs/architecture.md says what each may use. A folder sets its
# "sources" and what it "uses", and becomes a static library that is linked as, say, rules_dep.
foreach layer : [
  'base', 'rules', 'scene', 'campaign', 'play', 'forecast', 'views', 'commands', 'storage',
  'import', 'render',
]
  subdir(layer)
  archive = static_library(layer, sources, dependencies: uses)
  set_variable(layer + '_dep', declare_dependency(link_with: archive, dependencies: uses))
endforeach
subdir('projector')
subdir('cli')
subdir('ui')

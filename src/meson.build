src_include = include_directories('.')

# Lowest layer first. docs/architecture.md says what each may use.
subdir('rules')
subdir('scene')
subdir('campaign')
subdir('storage')
subdir('import')
subdir('render')
subdir('projector')
subdir('cli')
subdir('ui')

subdir('tables')
subdir('ui')

rules_sources += files('index.c', 'lexicon.c', 'search.c', 'snippet.c')

"""Word lists as people save them: `document` finds a file's entries, and `sifting` their words."""

# Python objects, made quickly.

cdef inline word_at(Trie trie, uint32_t node):
    if not trie.word_at[node]:
        PyErr_CheckSignals()
        trie.keep(node)
    return <object>trie.word_at[node]


cdef inline new_named(kind, tuple fields):
    """tuple.__new__(kind, fields), which is several times as fast as calling a NamedTuple."""
    arguments = (fields,)
    return (<PyTypeObject*>tuple).tp_new(kind, <PyObject*>arguments, NULL)

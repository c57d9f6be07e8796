# Memory for the kernels.

cdef inline int make_room(void* block, size_t* room, size_t needed, size_t size) except -1 nogil:
    """Grow the array that `block` points to."""
    if needed > room[0]:
        grown = realloc((<void**>block)[0], 2 * needed * size)
        if not grown:
            out_of_memory()
        (<void**>block)[0], room[0] = grown, 2 * needed


cdef void* zeroed(size_t count, size_t size) except NULL nogil:
    """Memory that costs nothing until it is used."""
    cdef void* block = calloc(count + 1, size)
    if not block:
        out_of_memory()
    return block


cdef int out_of_memory() except -1 with gil:
    raise MemoryError

# Reads the plainest forms of a puzzle, since parsing in Python takes longer than searching. Any other
# text is left to the real parsers, in letterbag.puzzle, and a property test holds the two equal.

cdef enum:
    PLAIN_CHARS = 0x530  # Latin, Greek and Cyrillic: no two of their letters compose into one

cdef struct Syntax:
    uint32_t[PLAIN_CHARS] letter_for  # NOTHING, unless the character folds to one playable letter
    uint32_t[2] qu  # what a lone q stands for; qu[0] is NOTHING if it is only a q
    Py_ssize_t most_tiles
    Py_ssize_t most_cells

cdef struct Text:  # a str, readable without the GIL for as long as something holds it
    const void* data
    int kind
    Py_ssize_t length

cdef extern from "Python.h" nogil:
    Py_UCS4 char_at "PyUnicode_READ"(int kind, const void* data, Py_ssize_t index)


cdef inline Text text_of(object text):
    if type(text) is not str:
        return Text(NULL, 1, 0)
    return Text(PyUnicode_DATA(text), PyUnicode_KIND(text), len(<str>text))


cdef inline uint32_t plain_letter(const Syntax* syntax, Py_UCS4 char) noexcept nogil:
    return syntax.letter_for[<uint32_t>char] if <uint32_t>char < PLAIN_CHARS else NOTHING


cdef bint read_plain_rack(Search* s, const Syntax* syntax, Text text) noexcept nogil:
    """Letters and blanks."""
    cdef Py_ssize_t at
    cdef Py_UCS4 char
    cdef uint32_t letter
    if not 0 < text.length <= syntax.most_tiles:
        return False
    clear_tiles(s, True)
    for at in range(text.length):
        char = char_at(text.kind, text.data, at)
        letter = BLANK if char in "?_*" else plain_letter(syntax, char)
        if letter == NOTHING:
            return False
        add_single(s, letter)
    return True


cdef int read_plain_board(Search* s, const Syntax* syntax, Text text) except -1 nogil:
    """Letters and [letters], in equal rows split by / or making a square."""
    cdef uint32_t[LONGEST] letters
    cdef uint32_t columns = 0, rows = 1
    cdef Py_ssize_t at = 0
    cdef Py_UCS4 char
    cdef int size
    if not 0 < text.length <= syntax.most_cells:
        return False
    clear_tiles(s, False)
    while at < text.length:
        char, at = char_at(text.kind, text.data, at), at + 1
        letters[0] = plain_letter(syntax, char)
        if letters[0] != NOTHING:
            add_tile(s, syntax.qu, 2) if letters[0] == syntax.qu[0] else add_tile(s, letters, 1)
        elif char == "/":
            columns = columns or s.tile_count
            if not columns or s.tile_count != rows * columns:
                return False
            rows += 1
        elif char == "[":
            size = 0
            while at < text.length and size < LONGEST:
                letters[size] = plain_letter(syntax, char_at(text.kind, text.data, at))
                if letters[size] == NOTHING:
                    break
                size, at = size + 1, at + 1
            if not size or at == text.length or char_at(text.kind, text.data, at) != "]":
                return False
            add_tile(s, letters, size)
            at += 1
        else:
            return False
    if not columns:
        rows = columns = <uint32_t>sqrt(s.tile_count)
    if s.tile_count != rows * columns:
        return False
    set_shape(s, columns)
    return True

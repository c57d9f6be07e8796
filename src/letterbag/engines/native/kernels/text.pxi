# Reads the simplest forms of a board, since parsing in Python takes longer than searching. Any other
# text is left to the full parsers, and a property test holds the two equal.

cdef enum:
    SIMPLE_CHARS = 0x530  # Latin, Greek and Cyrillic: no two of their letters compose into one

cdef struct Syntax:
    uint32_t[SIMPLE_CHARS] letter_for  # NOTHING, unless the character folds to one playable letter
    uint32_t[2] qu  # what a lone q stands for; qu[0] is NOTHING if it is only a q
    Py_ssize_t most_tiles, most_cells

cdef struct Text:  # the characters of a string, readable without the GIL for as long as something holds it
    const void* data
    int kind
    Py_ssize_t length

cdef struct TextTally:
    Text text
    int64_t words, score

cdef extern from "Python.h" nogil:
    Py_UCS4 PyUnicode_READ(int kind, const void* data, Py_ssize_t index)


cdef inline Py_UCS4 char_at(Text text, Py_ssize_t at) noexcept nogil:
    return PyUnicode_READ(text.kind, text.data, at)


cdef inline uint32_t letter_at(const Syntax* syntax, Text text, Py_ssize_t at) noexcept nogil:
    cdef uint32_t code = char_at(text, at)
    return syntax.letter_for[code] if code < SIMPLE_CHARS else NOTHING


cdef int read_board_text(Search* s, const Syntax* syntax, Text text) except -1 nogil:
    """Letters and [letters], in equal rows split by / or making a square."""
    cdef uint32_t[LONGEST] letters
    cdef uint32_t columns = 0, rows = 1
    cdef Py_ssize_t at = 0
    if not 0 < text.length <= syntax.most_cells:
        return False
    clear_tiles(s, False, 0)
    while at < text.length:
        char, letter = char_at(text, at), letter_at(syntax, text, at)
        at += 1
        if letter != NOTHING:
            if letter == syntax.qu[0]:
                add_tile(s, syntax.qu, 2)
            else:
                add_tile(s, &letter, 1)
        elif char == "/":
            if rows == 1:
                columns = s.puzzle.tile_count
            if not columns or s.puzzle.tile_count != rows * columns:
                return False
            rows += 1
        elif char == "[":
            size = 0
            while at < text.length and size < LONGEST and letter_at(syntax, text, at) != NOTHING:
                letters[size] = letter_at(syntax, text, at)
                size, at = size + 1, at + 1
            if not size or at == text.length or char_at(text, at) != "]":
                return False
            add_tile(s, letters, size)
            at += 1
        else:
            return False
    if rows == 1:
        rows = columns = <uint32_t>sqrt(s.puzzle.tile_count)
    if s.puzzle.tile_count != rows * columns:
        return False
    set_shape(s, columns)
    return True

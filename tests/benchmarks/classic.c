/* The yardstick for board speed: a depth-first search over a trie with 26 pointers a node.
 * It takes a-z only and square boards up to 5x5. A q is Qu, and points are Boggle's.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LETTERS = 26, MAX_CELLS = 25 };

static int cells;
static uint32_t neighbours[MAX_CELLS];
static uint8_t letter_at[MAX_CELLS];
static uint32_t board_number;

static void set_side(int side) {
    cells = side * side;
    for (int a = 0; a < cells; a++) {
        neighbours[a] = 0;
        for (int b = 0; b < cells; b++)
            if (a != b && abs(a / side - b / side) <= 1 && abs(a % side - b % side) <= 1)
                neighbours[a] |= 1u << b;
    }
}

static void set_board(const char *board) {
    board_number++;
    for (int cell = 0; cell < cells; cell++) letter_at[cell] = board[cell] - 'a';
}

typedef struct Branch {
    struct Branch *next[LETTERS];
    uint32_t seen_on;
    uint8_t points;
} Branch;

static Branch root;

static void insert(const char *word) {
    static const uint8_t points[] = {0, 0, 0, 1, 1, 2, 3, 5, 11};
    size_t length = strlen(word);
    if (length < 3) return;
    for (const char *p = word; *p; p++)
        if (*p == 'q' && p[1] != 'u') return;
    Branch *at = &root;
    for (const char *p = word; *p; p += *p == 'q' ? 2 : 1) {
        Branch **slot = &at->next[*p - 'a'];
        if (!*slot) *slot = calloc(1, sizeof(Branch));
        at = *slot;
    }
    at->points = points[length > 8 ? 8 : length];
}

static int descend(Branch *at, int cell, uint32_t used) {
    int score = 0;
    if (at->points && at->seen_on != board_number) at->seen_on = board_number, score = at->points;
    for (uint32_t open = neighbours[cell] & ~used; open; open &= open - 1) {
        int to = __builtin_ctz(open);
        if (at->next[letter_at[to]]) score += descend(at->next[letter_at[to]], to, used | 1u << to);
    }
    return score;
}

static int classic(const char *board) {
    set_board(board);
    int score = 0;
    for (int cell = 0; cell < cells; cell++)
        if (root.next[letter_at[cell]]) score += descend(root.next[letter_at[cell]], cell, 1u << cell);
    return score;
}

void load(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) perror(path), exit(2);
    for (char word[100]; fscanf(file, "%99s", word) == 1;) insert(word);
    fclose(file);
}

/* The total score of `count` boards, laid end to end in `boards`. */
long total(int side, const char *boards, int count) {
    set_side(side);
    long sum = 0;
    for (int i = 0; i < count; i++) sum += classic(boards + (size_t)i * cells);
    return sum;
}

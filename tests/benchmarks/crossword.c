// The yardstick for crossword-game speed: Appel and Jacobson's move generator (1988), written plainly.
// English Scrabble only. It reads a CGP line, then counts and scores every play; it stores and sorts none.
//
//   load("enable2k.txt"); then tally(cgp, out) gives out = {plays, the sum of their scores, the best score}

#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 15, BLANK = 26, ANY = (1 << 26) - 1, ENDS = 1 << 26 };
static const int VALUE[27] = {1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10, 0};
// The top left quarter. d and t multiply a letter, D and T a word.
static const char *QUARTER[8] = {"T..d...T", ".D...t..", "..D...d.", "d..D...d", "....D...", ".t...t..", "..d...d.", "T..d...D"};

typedef struct { uint32_t letters, first; } Node;  // a node's children lie side by side
static Node *nodes;
static uint32_t node_count;

static uint32_t child(uint32_t node, int letter) {  // 0 for none
    uint32_t letters = nodes[node].letters;
    return letters >> letter & 1 ? nodes[node].first + __builtin_popcount(letters & ((1u << letter) - 1)) : 0;
}

static void build(uint32_t node, char (*words)[SIDE + 1], int count, int depth) {
    if (count && !words[0][depth]) nodes[node].letters = ENDS, words++, count--;
    for (int i = 0; i < count; i++) nodes[node].letters |= 1u << (words[i][depth] - 'a');
    nodes[node].first = node_count;
    node_count += __builtin_popcount(nodes[node].letters & ANY);
    for (int from = 0, to = 0; from < count; from = to) {
        while (to < count && words[to][depth] == words[from][depth]) to++;
        build(child(node, words[from][depth] - 'a'), words + from, to - from, depth + 1);
    }
}

void load(const char *path) {  // a list of different words, in a to z
    char (*words)[SIDE + 1] = calloc(1 << 20, sizeof *words), word[128];
    int count = 0;
    FILE *file = fopen(path, "r");
    while (fscanf(file, "%127s", word) == 1)
        if (strlen(word) >= 2 && strlen(word) <= SIDE) strcpy(words[count++], word);
    fclose(file);
    qsort(words, count, sizeof *words, (int (*)(const void *, const void *))strcmp);
    nodes = calloc(1 << 22, sizeof *nodes), node_count = 1;
    build(0, words, count, 0);
    free(words);
}

// One line of the board. `crossing` is what a square's cross-word scores so far, or -1 if it has none.
static struct { int letter, value, crossing, letter_times, word_times; uint32_t allowed; } line[SIDE + 1];
static int rack[27], anchor, down, left_values[SIDE];
static uint32_t held;
static long *totals;

static void take(int tile) { if (!--rack[tile]) held &= ~(1u << tile); }
static void give_back(int tile) { rack[tile]++, held |= 1u << tile; }

static void extend(uint32_t node, int at, int word, int times, int crosses, int played) {
    for (; line[at].letter >= 0; at++) {
        if (!(node = child(node, line[at].letter))) return;
        word += line[at].value;
    }
    // A lone tile that makes words both ways is one play, counted across.
    if (at > anchor && nodes[node].letters & ENDS && !(down && played == 1 && line[anchor].crossing >= 0)) {
        long score = word * times + crosses + (played == 7 ? 50 : 0);
        totals[0]++, totals[1] += score;
        if (score > totals[2]) totals[2] = score;
    }
    for (uint32_t next = nodes[node].letters & line[at].allowed & (rack[BLANK] ? ANY : held); next; next &= next - 1) {
        int letter = __builtin_ctz(next);
        for (int tile = letter; tile <= BLANK; tile = tile == BLANK ? 99 : BLANK) {
            if (!rack[tile]) continue;
            int value = VALUE[tile] * line[at].letter_times;
            int cross = line[at].crossing < 0 ? 0 : (line[at].crossing + value) * line[at].word_times;
            take(tile);
            extend(child(node, letter), at + 1, word + value, times * line[at].word_times, crosses + cross, played + 1);
            give_back(tile);
        }
    }
}

static void left_part(uint32_t node, int length, int room) {
    if (nodes[node].letters & line[anchor].allowed & (rack[BLANK] ? ANY : held)) {
        int word = 0, times = 1;
        for (int i = 0, at = anchor - length; i < length; i++, at++)
            word += left_values[i] * line[at].letter_times, times *= line[at].word_times;
        extend(node, anchor, word, times, 0, length);
    }
    if (length == room) return;
    for (uint32_t next = nodes[node].letters & ANY & (rack[BLANK] ? ANY : held); next; next &= next - 1) {
        int letter = __builtin_ctz(next);
        for (int tile = letter; tile <= BLANK; tile = tile == BLANK ? 99 : BLANK) {
            if (!rack[tile]) continue;
            left_values[length] = VALUE[tile];
            take(tile);
            left_part(child(node, letter), length + 1, room);
            give_back(tile);
        }
    }
}

static char board[SIDE][SIDE];
static char square(int row, int at) {
    return row < 0 || row >= SIDE || at < 0 || at >= SIDE ? 0 : down ? board[at][row] : board[row][at];
}
static int letter_of(char tile) { return tolower(tile) - 'a'; }
static int value_of(char tile) { return isupper(tile) ? VALUE[tile - 'A'] : 0; }

static void set_square(int row, int at) {
    char tile = square(row, at), premium = QUARTER[row < 8 ? row : 14 - row][at < 8 ? at : 14 - at];
    line[at].letter = tile ? letter_of(tile) : -1, line[at].value = value_of(tile);
    line[at].letter_times = premium == 'd' ? 2 : premium == 't' ? 3 : 1;
    line[at].word_times = premium == 'D' ? 2 : premium == 'T' ? 3 : 1;
    line[at].allowed = ANY, line[at].crossing = -1;
    if (tile || !(square(row - 1, at) || square(row + 1, at))) return;
    int top = row, bottom = row, spelt = 1;
    uint32_t above = 0;
    while (square(top - 1, at)) top--;
    while (square(bottom + 1, at)) bottom++;
    line[at].allowed = line[at].crossing = 0;
    for (int r = top; r <= bottom; r++) line[at].crossing += value_of(square(r, at));
    for (int r = top; r < row && spelt; r++) spelt = above = child(above, letter_of(square(r, at)));
    for (uint32_t next = spelt ? nodes[above].letters & ANY : 0; next; next &= next - 1) {
        uint32_t node = child(above, __builtin_ctz(next));
        for (int r = row + 1; r <= bottom && node; r++) node = child(node, letter_of(square(r, at)));
        if (node && nodes[node].letters & ENDS) line[at].allowed |= next & -next;
    }
}

void tally(const char *cgp, long *out) {
    int cell = 0, tiles = 0, empty = 1;
    memset(board, 0, sizeof board), memset(rack, 0, sizeof rack), memset(totals = out, 0, 3 * sizeof *out), held = 0;
    while (*cgp != ' ')
        if (isdigit(*cgp)) cell += strtol(cgp, (char **)&cgp, 10);
        else if (*cgp++ != '/') board[cell / SIDE][cell % SIDE] = cgp[-1], cell++, empty = 0;
    while (*++cgp != '/') give_back(*cgp == '?' ? BLANK : *cgp - 'A'), tiles++;
    line[SIDE].letter = -1;
    for (down = 0; down <= !empty; down++)  // an opening play is counted across only
        for (int row = 0; row < SIDE; row++) {
            for (int at = 0; at < SIDE; at++) set_square(row, at);
            int room = 0;
            for (anchor = 0; anchor < SIDE; anchor++) {
                int touches = line[anchor].crossing >= 0 || square(row, anchor - 1) || square(row, anchor + 1);
                if (line[anchor].letter >= 0 || !(empty ? row == 7 && anchor == 7 : touches)) {
                    room = line[anchor].letter >= 0 ? 0 : room + 1;
                    continue;
                }
                int start = anchor;
                while (square(row, start - 1)) start--;
                if (start < anchor) extend(0, start, 0, 1, 0, 0);
                else if (line[anchor].allowed) left_part(0, 0, room < tiles - 1 ? room : tiles - 1);
                room = 0;
            }
        }
}

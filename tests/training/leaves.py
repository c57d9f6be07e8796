"""Rebuilds the shipped leaves: python tests/training/leaves.py [GAME...]

Each game learns on its own bundled list, for about half a minute. The same list gives the same file.
"""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

from advising import parts, shipped_games

from letterbag.advice.learning import learn
from letterbag.advice.weights import SHIPPED, blank_slate, rules_key, written_weights

SEED, STEPS = 1, 1_800_000_000

if __name__ == "__main__":
    for name in sys.argv[1:] or shipped_games():
        game, lexicon, _, engine = parts(name)
        slate = blank_slate(game, lexicon)
        leaves = learn(game, engine, slate, steps=STEPS, seed=SEED)
        text = f"rules {rules_key(game, lexicon, slate)}\n{written_weights(leaves)}"
        Path(SHIPPED, f"{name}.txt").write_text(text, "utf-8", newline="\n")
        print(name, flush=True)

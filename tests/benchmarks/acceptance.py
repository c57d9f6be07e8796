"""How often the real games would accept our answers."""

import json
import os
from pathlib import Path
from random import Random

from letterbag import Lexicon, load_game, solve_position, solve_rack


def acceptance(bench):
    if not (reference := os.environ.get("LETTERBAG_REFERENCE")):
        return
    bench.heading("What the games accept")
    # ENABLE2K stands in for North America's list. It is too old for QI, ZA and their like, so it gets our
    # words of up to four letters, and their plurals.
    ours = Lexicon.load("american")
    short = [form for word in ours if len(word) <= 4 for form in (word, word + "s") if form in ours]
    accepted = Lexicon([*bench.lexicon, *short])
    for game in ("crossplay", "wwf"):
        turns = list(_turns(game, accepted, bench.count(100)))
        for name in ("american", "english"):
            tops = [solve_position(plays, name, rack=rack, game=game, limit=1)[0] for plays, rack, _ in turns]
            good = [top for top in tops if all(word in accepted for word in (top.word, *top.crosses))]
            share = sum(top.score for top in good) / sum(best for _, _, best in turns)
            detail = f"the rest score {share:.1%} of its best; {len(turns):,} positions"
            bench.row(f"{game}, {name}: top plays refused", f"{1 - len(good) / len(turns):.1%}", "", detail)
    bees = list(map(json.loads, Path(reference, "daily", "spelling-bee.jsonl").read_text().splitlines()))
    for name in ("familiar", "english"):
        ours = [set(solve_rack(bee["letters"], name, game="spelling-bee").words) for bee in bees]
        theirs = [set(bee["accepted"].split()) for bee in bees]
        both = sum(map(len, map(set.intersection, ours, theirs)))
        detail = f"{both / sum(map(len, theirs)):.1%} of its answers found; {len(bees)} puzzles"
        bench.row(f"spelling-bee, {name}: words accepted", f"{both / sum(map(len, ours)):.1%}", "", detail)


def _turns(game, lexicon, games):
    """Positions, racks and best scores, from games in which each rack is drawn afresh."""
    rng, bag = Random(1), load_game(game).bag
    for _ in range(games):
        plays = []
        while len(plays) < 20 and (
            found := solve_position(plays, lexicon, rack=(rack := rng.sample(bag, 7)), game=game, limit=1)
        ):
            yield plays.copy(), rack, found[0].score
            plays.append(found[0].play)

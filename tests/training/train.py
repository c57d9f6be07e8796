"""Makes network.npz: python tests/training/train.py FONTS. docs/pictures.md says how to fill that folder."""

import sys
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from samples import NO_LETTER, font_families, sample
from torch import nn

from letterbag.puzzle.pictures import network

SEED, SAMPLES, EPOCHS, BATCH = 1, 180_000, 4, 128


def new_model():
    layers = []
    for before, after, side in [(1, 24, 5), (24, 48, 3), (48, 80, 3)]:
        layers += [nn.Conv2d(before, after, side, 2, side // 2), nn.BatchNorm2d(after), nn.ReLU()]
    layers += [nn.Flatten(), nn.Linear(80 * 4 * 4, 224), nn.BatchNorm1d(224), nn.ReLU()]
    return nn.Sequential(*layers, nn.Linear(224, NO_LETTER + 1))


def train(model, patches, answers, noise):
    steps = SAMPLES // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, EPOCHS * steps, pct_start=0.15)
    for epoch in range(EPOCHS):
        total = 0
        for batch in noise.permutation(SAMPLES)[: steps * BATCH].reshape(steps, BATCH):
            scores = model(torch.from_numpy(network.levelled(patches[batch]))[:, None])
            loss = nn.functional.cross_entropy(scores, torch.from_numpy(answers[batch]))
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / steps:.3f}", flush=True)


def arrays_of(model):
    """Weights and biases in turn, with the batch norms folded in and the channels last."""
    model.eval()
    for at in (0, 3, 6):
        layer = nn.utils.fuse_conv_bn_eval(model[at], model[at + 1])
        yield from (layer.weight.permute(2, 3, 1, 0), layer.bias)
    layer = nn.utils.fuse_linear_bn_eval(model[10], model[11])
    yield from (layer.weight.unflatten(1, (-1, 4, 4)).permute(2, 3, 1, 0).flatten(0, 2), layer.bias)
    yield from (model[-1].weight.T, model[-1].bias)


def main(folder):
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.backends.mkldnn.enabled = False  # both are slower on so small a network
    torch.backends.nnpack.set_flags(False)
    torch.manual_seed(SEED)
    rng, noise, families = Random(SEED), np.random.default_rng(SEED), font_families(folder)
    patches, answers = map(
        np.array, zip(*(sample(rng, noise, families) for _ in range(SAMPLES)), strict=True)
    )
    print(f"{SAMPLES:,} samples of {sum(map(len, families))} fonts", flush=True)
    model = new_model().to(memory_format=torch.channels_last)
    train(model, patches, answers, noise)
    arrays = [array.detach().numpy().astype(np.float16) for array in arrays_of(model)]
    np.savez_compressed(Path(network.__file__).with_suffix(".npz"), *arrays)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Train the recogniser: `python -m tests.pictures.train bot/sources/pictures/glyphs.onnx`.

It needs torch, onnx and the fonts that docs/pictures.md lists, and takes about an hour on one core.
"""

import random
import sys

import cv2
import numpy as np

from bot.sources.pictures.alphabet import ALPHABET, HEIGHT, STRIDE
from tests.pictures.samples import sample

_BATCH, _POOL = 32, 40


def _network():
    from torch import nn

    def layer(before, after, size=(3, 3), padding=(1, 1), stride=1):
        return (
            nn.Conv2d(before, after, size, stride, padding, bias=False),
            nn.BatchNorm2d(after),
            nn.ReLU(True),
        )

    class Context(nn.Sequential):
        def forward(self, frames):
            return frames + super().forward(frames)

    return nn.Sequential(
        *layer(1, 24, (4, 4), stride=2),
        *layer(24, 32),
        *layer(32, 64, stride=2),
        *layer(64, 64),
        *layer(64, 144, (HEIGHT // 4, 1), (0, 0)),
        Context(*layer(144, 144, (1, 3), (0, 1))),
        Context(*layer(144, 144, (1, 3), (0, 1))),
        nn.Conv2d(144, len(ALPHABET), 1),
        nn.LogSoftmax(1),
    )


def _batches(rng):
    """Strips of like width go together, so that little is padding."""
    while True:
        pool = sorted((sample(rng) for _ in range(_BATCH * _POOL)), key=lambda one: one[0].shape[1])
        for start in rng.sample(range(0, len(pool), _BATCH), _POOL):
            strips, texts = zip(*pool[start : start + _BATCH], strict=True)
            batch = np.zeros((_BATCH, 1, HEIGHT, -(-strips[-1].shape[1] // 8) * 8), np.float32)
            for row, strip in zip(batch, strips, strict=True):
                row[0, :, : strip.shape[1]] = strip
            yield batch, texts


def train(path, steps=50_000):
    import torch

    torch.set_num_threads(1)
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    network = _network().to(memory_format=torch.channels_last)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, total_steps=steps, pct_start=0.04)
    losses = []
    for step, (batch, texts) in zip(range(1, steps + 1), _batches(random.Random(0)), strict=False):
        if step == 3 * steps // 4:  # a batch's own statistics tell its width, which reading cannot rely on
            network.eval()
        strips = torch.from_numpy(batch)
        labels = torch.tensor([ALPHABET.index(letter) for text in texts for letter in text])
        frames, lengths = [batch.shape[3] // STRIDE] * _BATCH, list(map(len, texts))
        guesses = network(strips)[:, :, 0].permute(2, 0, 1)
        loss = torch.nn.functional.ctc_loss(
            guesses, labels, frames, lengths, reduction="sum", zero_infinity=True
        )
        optimizer.zero_grad()
        (loss / _BATCH / max(3, np.mean(lengths)) ** 0.5).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 3)
        optimizer.step()
        schedule.step()
        losses.append(loss.item() / len(labels))
        if step % 1000 == 0:
            print(step, f"{np.mean(losses[-1000:]):.4f} nats a letter", flush=True)
            axes = {"strips": {0: "count", 3: "width"}}
            torch.onnx.export(
                network, (strips,), path, input_names=["strips"], dynamic_axes=axes, dynamo=False
            )


if __name__ == "__main__":
    train(sys.argv[1], *map(int, sys.argv[2:]))

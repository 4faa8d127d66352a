"""Rebuilds the digit reader's weights: `python -m tools.train_digits FOLDER_OF_FONTS`.

It needs PyTorch, which the product does not. The shipped weights come from these Debian packages of openly
licensed fonts, unpacked into one folder with `apt-get download` and `dpkg -x`:

    fonts-cantarell fonts-comic-neue fonts-crosextra-caladea fonts-crosextra-carlito fonts-dejavu-core
    fonts-dejavu-extra fonts-firacode fonts-freefont-ttf fonts-hack fonts-inter fonts-lato
    fonts-league-spartan fonts-liberation fonts-linuxlibertine fonts-open-sans fonts-oxygen
    fonts-quicksand fonts-roboto-unhinted fonts-urw-base35
"""

import argparse
import random
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from gridwright.reading.vision import digits
from tools.digit_samples import font_families, sample

BATCH = 64
STEPS = 30_000
SAMPLES = 400_000
LAYERS = ((16, (3, 3)), (32, (3, 3)), (48, (3, 3)), (96, (digits.HEIGHT // 4, 3)))
"""The depth and the kernel of each hidden layer."""


def network():
    layers, depth = [], 1
    for (deeper, kernel), pool in zip(LAYERS, digits.POOLS, strict=False):
        convolution = nn.Conv2d(depth, deeper, kernel, padding=(int(kernel[0] == 3), 1), bias=False)
        layers += [convolution, nn.BatchNorm2d(deeper), nn.MaxPool2d(pool), nn.ReLU()]
        depth = deeper
    return nn.Sequential(*layers, nn.Conv2d(depth, len(digits.ALPHABET), (1, 3), padding=(0, 1)))


def examples(families, rng):
    frames, labels = np.zeros((SAMPLES, 1, digits.HEIGHT, digits.WIDTH), np.float16), []
    for frame in frames:
        ink, text = sample(families, rng)
        frame[0] = digits.framed(ink)
        labels.append([digits.ALPHABET.index(sign) for sign in text])
    return torch.from_numpy(frames), labels


def loss_of(model, frames, labels):
    scores = model(frames.float().contiguous(memory_format=torch.channels_last))
    slices = scores[:, :, 0].permute(2, 0, 1).log_softmax(2)
    signs = torch.tensor([sign for label in labels for sign in label])
    lengths = [len(label) for label in labels]
    return nn.functional.ctc_loss(slices, signs, [len(slices)] * len(labels), lengths)


def train(frames, labels, rng):
    model = network().to(memory_format=torch.channels_last)
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, total_steps=STEPS, pct_start=0.15)
    recent = 0.0
    for step in range(1, STEPS + 1):
        batch = rng.sample(range(len(labels)), BATCH)
        shifted = frames[batch].roll(rng.randint(-2, 2), 3)
        loss = loss_of(model, shifted, [labels[index] for index in batch])
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        recent += loss.item()
        if step % 500 == 0:
            print(f"step {step} of {STEPS}: loss {recent / 500:.4f}", flush=True)
            recent = 0.0
    return model.eval()


def save(model, path):
    """Each normalization is folded into its convolution, so that reading needs nothing else."""
    hidden = [fuse_conv_bn_eval(model[at], model[at + 1]) for at in range(0, len(model) - 1, 4)]
    arrays = {}
    for depth, layer in enumerate([*hidden, model[-1]]):
        arrays[f"kernel{depth}"] = layer.weight.detach().permute(2, 3, 1, 0).half().numpy()
        arrays[f"bias{depth}"] = layer.bias.detach().half().numpy()
    np.savez_compressed(path, **arrays)


def main():
    parser = argparse.ArgumentParser(description="Train the digit reader on rendered digits.")
    parser.add_argument("fonts", type=Path, help="a folder of fonts")
    families = font_families(parser.parse_args().fonts)
    if not families:
        parser.error("the folder holds no fonts")
    torch.manual_seed(0)
    torch.set_num_threads(1)
    rng = random.Random(0)
    save(train(*examples(families, rng), rng), Path(digits.__file__).with_suffix(".npz"))


if __name__ == "__main__":
    main()

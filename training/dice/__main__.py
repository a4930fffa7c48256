"""Draws trays, trains the two dice models on them and on photos, and exports both."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .drawn import draw_tray
from .export import export_faces, export_finder
from .fonts import fetch_fonts
from .learn import learn
from .networks import DiceFinder, FaceReader
from .photos import held_out, load_photos
from .samples import face_sample, finder_sample, heat_of
from .tables import make_tables
from .tray import FACES, Pixels, Random, Tray

DRAWN_TRAYS = 2500
FINDER_STEPS, FINDER_BATCH = 3000, 16
FACE_STEPS, FACE_BATCH = 10000, 96
# The share of photographed faces that is taken to be mislabelled.
WRONG_LABELS = 0.02


def train_finder(
    photos: list[Tray], drawn: list[Tray], tables: list[Pixels], steps: int, seed: int, checkpoint: Path
) -> DiceFinder:
    network = DiceFinder()
    kinds = [[(tray, heat_of(tray)) for tray in trays] for trays in (photos, drawn)]

    def batch_loss(random: Random) -> Tensor:
        picked = [
            kind[index] for kind in kinds for index in random.integers(len(kind), size=FINDER_BATCH // 2)
        ]
        samples = [finder_sample(random, tray, heat, tables) for tray, heat in picked]
        grey, heat = (torch.tensor(np.stack(part))[:, None].float() for part in zip(*samples, strict=True))
        return 10 * functional.binary_cross_entropy_with_logits(network(grey), heat)

    learn(network, batch_loss, steps, seed, checkpoint)
    return network


def train_faces(photos: list[Tray], drawn: list[Tray], steps: int, seed: int, checkpoint: Path) -> FaceReader:
    network = FaceReader()
    real = FACE_BATCH // 3

    def batch_loss(random: Random) -> Tensor:
        picked = [photos[index] for index in random.integers(len(photos), size=real)]
        picked += [drawn[index] for index in random.integers(len(drawn), size=FACE_BATCH - real)]
        crops, faces = zip(*(face_sample(random, tray) for tray in picked), strict=True)
        logits = network(torch.tensor(np.stack(crops))[:, None].float())
        losses = functional.cross_entropy(logits, torch.tensor(faces), reduction="none")
        # A floor under a label's chance lets the network disbelieve a wrong one.
        forgiving = -torch.log(torch.exp(-losses[:real]) + WRONG_LABELS / len(FACES))
        return torch.cat([forgiving, losses[real:]]).mean()

    learn(network, batch_loss, steps, seed, checkpoint)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="a folder of photos with their boxes.csv")
    parser.add_argument("--work", type=Path, required=True, help="a folder for fonts and checkpoints")
    parser.add_argument("--out", type=Path, required=True, help="the folder to export to")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--length", type=float, default=1, help="scales the number of steps")
    options = parser.parse_args()
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    random = np.random.default_rng(options.seed)

    labelled = load_photos(options.photos)
    kept_back = held_out(labelled)
    (options.work / "held-out.txt").write_text("".join(f"{name}\n" for name in sorted(kept_back)))
    photos = [tray for name, tray in labelled.items() if name not in kept_back]
    fonts = fetch_fonts(options.work / "fonts")
    drawn = [draw_tray(random, fonts) for _ in range(DRAWN_TRAYS)]
    tables = make_tables(random, photos, fonts)

    finder_steps, face_steps = (round(steps * options.length) for steps in (FINDER_STEPS, FACE_STEPS))
    finder = train_finder(photos, drawn, tables, finder_steps, options.seed, options.work / "finder.pt")
    export_finder(finder, options.out)
    export_faces(train_faces(photos, drawn, face_steps, options.seed, options.work / "faces.pt"), options.out)


if __name__ == "__main__":
    main()

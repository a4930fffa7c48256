"""Labelled photos of trays, split by roll into those to learn from and those to fit and test on."""

import csv
import zlib
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path

import cv2
import numpy as np

from .tray import BLOCK, Die, Floats, Tray

# Every Q in these photos is printed Qu.
RENAMED = {"wild": BLOCK, "q": "qu"}
HELD_OUT_ONE_IN = 6


def grid_steps(centres: Floats) -> list[Floats]:
    """Each die's steps to its neighbours, from the perspective that the four corner dice give."""
    last = round(len(centres) ** 0.5) - 1
    hull = cv2.convexHull(centres)[:, 0]
    corners = max((np.array(four) for four in combinations(hull, 4)), key=cv2.contourArea)
    square = np.array([[0, 0], [last, 0], [last, last], [0, last]], np.float32)
    to_photo = cv2.getPerspectiveTransform(square, corners)
    cells = cv2.perspectiveTransform(centres[None], np.linalg.inv(to_photo))[0]
    halves = np.array([[0.5, 0], [0, 0.5]], np.float32)
    ahead, behind = (cv2.perspectiveTransform(cells[:, None] + way * halves, to_photo) for way in (1, -1))
    return [steps.T for steps in ahead - behind]


def load_photos(folder: Path) -> dict[str, Tray]:
    rows: dict[str, list[dict[str, str]]] = defaultdict(list)
    with (folder / "boxes.csv").open(newline="") as file:
        for row in csv.DictReader(file):
            rows[row["file"]].append(row)
    trays = {}
    for name, boxes in sorted(rows.items()):
        edges = np.array(
            [[box[key] for key in ("xmin", "ymin", "xmax", "ymax")] for box in boxes], np.float32
        )
        centres = ((edges[:, :2] + edges[:, 2:] - 1) / 2).astype(np.float32)
        faces = [RENAMED.get(box["class"].lower(), box["class"].lower()) for box in boxes]
        dice = [Die(*parts) for parts in zip(faces, centres, grid_steps(centres), strict=True)]
        trays[name] = Tray(np.asarray(cv2.imread(str(folder / name)), np.uint8), dice)
    return trays


def held_out(trays: dict[str, Tray]) -> set[str]:
    """A roll was photographed several times, and its labels differ by a slip or two."""
    rolls: list[tuple[Counter[str], list[str]]] = []
    for name, tray in trays.items():
        faces = Counter(die.face for die in tray.dice)
        same = next((names for roll, names in rolls if ((roll - faces) + (faces - roll)).total() <= 4), None)
        if same is None:
            rolls.append((faces, [name]))
        else:
            same.append(name)
    return {
        name for _, names in rolls if zlib.crc32(names[0].encode()) % HELD_OUT_ONE_IN == 0 for name in names
    }

"""What a tray may stand on, and what is no tray at all: print, ruled paper, tiles and cloth."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .tray import Pixels, Random, Tray, between

SIDE = 320


def draw_page(random: Random, fonts: list[Path]) -> Pixels:
    paper = int(random.integers(150, 256))
    image = Image.new("L", (SIDE, SIDE), paper)
    pen = ImageDraw.Draw(image)
    height = between(random, 9, 44)
    font = ImageFont.truetype(fonts[random.integers(len(fonts))], height)
    signs = list(
        str(random.choice(["ABCDEFGHIJKLMNOPRSTUVWY", "aabcdeeefghiklmnooprstuwy", "0123456789+-x"]))
    )
    step, ruled, spacing = height * random.uniform(1.1, 2), random.integers(3), " " * random.integers(2)
    for at in np.arange(0, SIDE, step).tolist():
        if ruled > 0:
            pen.line((0, at, SIDE, at), int(paper * 0.7))
        if ruled > 1:
            pen.line((at, 0, at, SIDE), int(paper * 0.7))
        words = [
            spacing.join(random.choice(signs, random.integers(2, 8))) for _ in range(random.integers(1, 6))
        ]
        pen.text((random.uniform(0, 40), at), "  ".join(words), int(random.integers(110)), font)
    return np.asarray(image)


def draw_pattern(random: Random) -> Pixels:
    cells = int(between(random, 3, 120))
    if random.random() < 0.5:
        motif = random.integers(256, size=(random.integers(2, 6),) * 2, dtype=np.uint8)
        tones = np.tile(motif, (cells, cells))[: max(cells, 12), : max(cells, 12)]
    else:
        tones = random.integers(256, size=(cells, int(between(random, 3, 120))), dtype=np.uint8)
    how = int(random.choice([cv2.INTER_NEAREST, cv2.INTER_CUBIC]))
    flat = (cv2.resize(tones, (SIDE, SIDE), interpolation=how) - 128.0) * between(random, 0.05, 1)
    return np.asarray((flat + random.uniform(40, 220)).clip(0, 255), np.uint8)


def without_dice(photo: Tray) -> Pixels:
    """The photo's surroundings, with a hole where the dice were."""
    corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * 0.8
    reach = np.concatenate([die.centre + corners @ die.steps.T for die in photo.dice])
    grey = cv2.cvtColor(photo.image, cv2.COLOR_BGR2GRAY)
    cv2.fillConvexPoly(grey, cv2.convexHull(reach.astype(np.int32)), (float(grey.mean()),))
    return np.asarray(grey, np.uint8)


def make_tables(random: Random, photos: list[Tray], fonts: list[Path]) -> list[Pixels]:
    pages = [draw_page(random, fonts) for _ in range(150)]
    return [*map(without_dice, photos), *pages, *(draw_pattern(random) for _ in range(150))]

"""What is printed on a die, in the ways that makers print it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .tray import BLOCK, Floats, Pixels, Random, between

SIDE = 96
CAPITAL = 48


@dataclass
class Lettering:
    """One set's way of printing. `height` is that of a capital, as a share of the die."""

    font: Path
    height: float
    width: float
    weight: int
    underlined: str
    underline: str
    capital_pairs: bool
    round_block: bool


def choose_lettering(random: Random, fonts: list[Path]) -> Lettering:
    return Lettering(
        font=fonts[random.integers(len(fonts))],
        height=random.uniform(0.42, 0.72),
        width=between(random, 0.85, 1.2),
        weight=int(random.choice([0, 0, 0, 1, 2])),
        underlined=str(random.choice(["", "mwz", "mwz", "mwz", "mwz", "mw", "mwzn"])),
        underline=str(random.choice(["solid", "solid", "dashed", "short", "dot"])),
        capital_pairs=random.random() < 0.15,
        round_block=random.random() < 0.15,
    )


@cache
def load_font(file: Path) -> ImageFont.FreeTypeFont:
    _, top, _, bottom = ImageFont.truetype(file, 100).getbbox("H")
    return ImageFont.truetype(file, round(100 * CAPITAL / (bottom - top)))


@cache
def set_text(file: Path, text: str, weight: int) -> Pixels:
    image = Image.new("L", (2 * SIDE, SIDE))
    ImageDraw.Draw(image).text((20, 68), text, 255, load_font(file), "ls", stroke_width=weight)
    return np.asarray(image.crop(image.getbbox()))


def add_underline(ink: Pixels, kind: str, random: Random) -> Pixels:
    gap, thickness = int(random.integers(3, 8)), int(random.integers(4, 9))
    along = np.linspace(0, 1, ink.shape[1])
    line = {
        "solid": along >= 0,
        "dashed": (along * 5).astype(int) % 2 == 0,
        "short": abs(along - 0.5) < 0.3,
        "dot": abs(along - 0.5) < 0.1,
    }[kind]
    return np.vstack([ink, np.zeros((gap, len(along))), np.tile(line * 255, (thickness, 1))]).astype(np.uint8)


def print_face(face: str, lettering: Lettering, side: int, random: Random) -> Floats:
    """The ink's cover, from 0 to 1, on a die of `side` pixels."""
    if face == BLOCK:
        ink = np.full((CAPITAL, CAPITAL), 0 if lettering.round_block else 255, np.uint8)
        cv2.circle(ink, (CAPITAL // 2, CAPITAL // 2), CAPITAL // 2, (255,), -1)
    else:
        text = face.upper() if lettering.capital_pairs else face.capitalize()
        ink = set_text(lettering.font, text, lettering.weight)
        if face in list(lettering.underlined):
            ink = add_underline(ink, lettering.underline, random)
    scale = side * lettering.height / CAPITAL * (random.uniform(0.75, 1) if len(face) > 1 else 1)
    height = round(min(ink.shape[0] * scale, side * 0.82))
    width = max(2, round(min(ink.shape[1] * scale * lettering.width, side * random.uniform(0.7, 0.86))))
    top, left = (side - height) // 2, (side - width) // 2
    cover = np.zeros((side, side), np.float32)
    cover[top : top + height, left : left + width] = cv2.resize(
        ink, (width, height), interpolation=cv2.INTER_AREA
    )
    return cover / np.float32(255)

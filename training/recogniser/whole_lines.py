"""Whole lines, for the first model, whose only job is to find the letters in them."""

import random

import cv2
import numpy as np

from .ink import HEIGHT, MARGIN, Ink, Sample
from .lines import LINE_HEIGHT, Line
from .warp import resize

LINE_SCALE = 0.9


def frame_line(pixels: Ink, scale: float = LINE_SCALE, reach: int = 21) -> Ink:
    middle = pixels[LINE_HEIGHT // 2 - reach : LINE_HEIGHT // 2 + reach].astype(np.float32) / 255
    return np.pad(resize(middle, pixels.shape[1] * scale, HEIGHT), ((0, 0), (MARGIN, MARGIN)))


def draw_line(lines: list[Line]) -> Sample:
    line = random.choice(lines)
    slant = random.gauss(0, 0.15)
    shear = np.array([[1, slant, -slant * LINE_HEIGHT / 2], [0, 1, random.uniform(-2, 2)]])
    pixels = cv2.warpAffine(line.pixels, shear, line.pixels.shape[::-1])
    return Sample(
        frame_line(pixels, LINE_SCALE * random.uniform(0.8, 1.1), random.randint(17, 24)), line.text
    )

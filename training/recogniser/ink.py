"""Pictures of ink, and how one is prepared for the network."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

# Rows of floats: 0 is paper and 1 is full ink.
Ink = NDArray[Any]

HEIGHT = 32
MARGIN = 4
_STRETCH = 1.2
_STROKE_WIDTH = 11
MAX_WIDTH = 1024


@dataclass(frozen=True)
class Sample:
    ink: Ink
    text: str


def resize(ink: Ink, width: float, height: float) -> Ink:
    size = (max(1, round(width)), max(1, round(height)))
    return cv2.resize(ink, size, interpolation=cv2.INTER_AREA if size[1] < len(ink) else cv2.INTER_LINEAR)


def row_moments(ink: Ink) -> tuple[float, float]:
    """The mean and standard deviation of the ink's height."""
    mass = ink.sum(axis=1) + 1e-6
    rows = np.arange(len(mass)) + 0.5
    mean = float(mass @ rows / mass.sum())
    return mean, float(np.sqrt(mass @ (rows - mean) ** 2 / mass.sum()))


def trim(ink: Ink, threshold: float = 0.25) -> Ink:
    x, y, width, height = cv2.boundingRect((ink > threshold).view(np.uint8))
    return ink[y : y + height, x : x + width] if width else ink


def _strokes_across(ink: Ink) -> float:
    """How many strokes a row crosses, favouring the busy rows in the body of the writing."""
    inked = np.pad(ink > 0.35, ((0, 0), (1, 0)))
    crossings = (inked[:, 1:] > inked[:, :-1]).sum(axis=1)
    return float((crossings**3).sum() + 1) / float((crossings**2).sum() + 1)


def frame(ink: Ink, stretch: float = 1, reach: float = 3.0) -> Ink:
    """Cut to the ink and scale it, as `src/main/reader/recognise/prepare.ts` does."""
    ink = trim(ink)
    mean, spread = row_moments(ink * (ink > 0.25))
    # Long tails are clipped so that they do not shrink the body of the word.
    ink = ink[max(0, int(mean - reach * spread)) : int(mean + reach * spread) + 1]
    scale = (HEIGHT - 2) / max(len(ink), 8)
    # Half way to a set width for each stroke: cramped writing opens up and sprawling writing closes.
    width = stretch * (ink.shape[1] * scale * _STRETCH * _STROKE_WIDTH * (_strokes_across(ink) + 1)) ** 0.5
    small = resize(ink, min(width, MAX_WIDTH - 2 * MARGIN), len(ink) * scale)
    framed = np.zeros((HEIGHT, small.shape[1] + 2 * MARGIN), np.float32)
    top = (HEIGHT - len(small)) // 2
    framed[top : top + len(small), MARGIN:-MARGIN] = small
    return framed

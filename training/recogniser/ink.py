"""Pictures of ink, and how one is prepared for the network."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Rows of floats: 0 is paper and 1 is full ink.
Ink = NDArray[Any]

HEIGHT = 32
MARGIN = 4
_STRETCH = 1.2
_STROKE_WIDTH = 11
MAX_WIDTH = 1024
# In heights of the ink. It still shows as a space.
_WIDEST_GAP = 0.75


@dataclass(frozen=True)
class Sample:
    ink: Ink
    text: str


def row_moments(ink: Ink) -> tuple[float, float]:
    """The mean and standard deviation of the ink's height."""
    mass = ink.sum(axis=1) + 1e-6
    rows = np.arange(len(mass)) + 0.5
    mean = float(mass @ rows / mass.sum())
    return mean, float(np.sqrt(mass @ (rows - mean) ** 2 / mass.sum()))


def trim(ink: Ink, threshold: float = 0.25) -> Ink:
    rows, columns = (np.flatnonzero((ink > threshold).any(axis=axis)) for axis in (1, 0))
    return ink[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1] if len(rows) else ink


def _resampling(length: int, size: int) -> NDArray[Any]:
    """Weights for a box as wide as a pixel of the coarser picture: the app's rule, and not quite OpenCV's."""
    step = length / size
    centres, half = (np.arange(size, dtype=np.float32)[:, None] + 0.5) * step, max(step, 1) / 2
    pixels = np.arange(length, dtype=np.float32)
    overlap = np.maximum(np.minimum(pixels + 1, centres + half) - np.maximum(pixels, centres - half), 0)
    weights: NDArray[Any] = overlap / overlap.sum(axis=1, keepdims=True)
    return weights


def _strokes_across(ink: Ink) -> float:
    """How many strokes a row crosses, favouring the busy rows in the body of the writing."""
    inked = np.pad(ink > 0.35, ((0, 0), (1, 0)))
    crossings = (inked[:, 1:] > inked[:, :-1]).sum(axis=1)
    return float((crossings**3).sum() + 1) / float((crossings**2).sum() + 1)


def _close_gaps(ink: Ink) -> Ink:
    columns = np.arange(ink.shape[1])
    last_inked = np.maximum.accumulate(np.where((ink > 0.25).any(axis=0), columns, 0))
    return ink[:, columns - last_inked <= _WIDEST_GAP * max(len(ink), 8)]


def frame(ink: Ink, stretch: float = 1, reach: float = 3.0) -> Ink:
    """Cut to the ink and scale it, as `src/main/reader/recognise/prepare.ts` does."""
    ink = trim(ink)
    mean, spread = row_moments(ink * (ink > 0.25))
    # Long tails are clipped so that they do not shrink the body of the word.
    ink = _close_gaps(ink[max(0, int(mean - reach * spread)) : int(mean + reach * spread) + 1])
    scale = (HEIGHT - 2) / max(len(ink), 8)
    # Half way to a set width for each stroke: cramped writing opens up and sprawling writing closes.
    width = stretch * (ink.shape[1] * scale * _STRETCH * _STROKE_WIDTH * (_strokes_across(ink) + 1)) ** 0.5
    rows, columns = int(len(ink) * scale + 0.5), min(math.ceil(width), MAX_WIDTH - 2 * MARGIN)
    small = _resampling(len(ink), rows) @ ink @ _resampling(ink.shape[1], columns).T
    framed = np.zeros((HEIGHT, small.shape[1] + 2 * MARGIN), np.float32)
    top = (HEIGHT - len(small)) // 2
    framed[top : top + len(small), MARGIN:-MARGIN] = small
    return framed

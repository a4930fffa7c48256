"""What a hand, a pen, a camera and a hasty crop do to writing."""

import random
from functools import cache

import cv2
import numpy as np

from .ink import Ink, frame, trim
from .warp import resize

# With this share of its box inked, a thicker pen would blot a word out.
_CROWDED = 0.17


@cache
def _noise(grain: float) -> Ink:
    field = cv2.GaussianBlur(
        np.random.default_rng(0).normal(size=(512, 2048)).astype(np.float32), (0, 0), grain
    )
    unit: Ink = field / field.std()
    return unit


def _patch(grain: float, shape: tuple[int, ...]) -> Ink:
    """Smooth noise, cut from one large field because making it afresh is slow."""
    top, left = random.randint(0, 512 - shape[0]), random.randint(0, 2048 - shape[1])
    return _noise(grain)[top : top + shape[0], left : left + shape[1]]


def _bend(ink: Ink) -> Ink:
    height, width = ink.shape
    slant = random.gauss(0.05, 0.2)
    tilt = random.gauss(0, min(0.04, 0.13 * height / width))
    pad_x, pad_y = 5 + int(abs(slant) * height / 2), 5 + int(abs(tilt) * width / 2)
    shape = (min(height + 2 * pad_y, 512), min(width + 2 * pad_x, 2048))
    x = np.arange(-pad_x, shape[1] - pad_x, dtype=np.float32)
    y = np.arange(-pad_y, shape[0] - pad_y, dtype=np.float32)[:, None]
    sway = random.uniform(0.2, 1.5) * min(height, 40) / 36
    across = _patch(7, shape) * sway + 2.5 * sway * _patch(12, (1, shape[1])) + x + slant * (y - height / 2)
    down = _patch(7, shape) * sway + y + tilt * (x - width / 2)
    return cv2.remap(ink, across, down, cv2.INTER_LINEAR)


def _change_pen(ink: Ink) -> Ink:
    chance = random.random()
    if chance < 0.25 and len(ink) > 28 and trim(ink).mean() < _CROWDED:
        ink = cv2.dilate(ink, np.ones(random.choice([(2, 2), (2, 2), (1, 3), (3, 2)]), np.uint8))
    elif chance < 0.42:
        ink = ink * ink
    if random.random() < 0.3:
        # Pencil grain, or a pen that runs dry.
        ink = ink * np.clip(
            0.8 + random.uniform(0.1, 0.3) * _patch(random.choice([0.7, 3]), ink.shape), 0.1, 1
        )
    return ink


def _add_remnants(ink: Ink) -> Ink:
    height, width = ink.shape
    if random.random() < 0.22:
        row = height * random.choice([random.uniform(0.55, 0.9), random.uniform(0.1, 0.9)])
        ruling = np.zeros_like(ink)
        cv2.line(ruling, (0, int(row)), (width, int(row + random.gauss(0, 1.5))), 1, 1)
        if random.random() < 0.3:
            ruling[:, random.randrange(20) :: random.randint(18, 40)] = 1
        broken = _patch(7, ink.shape) > random.uniform(-2, 1)
        ink = np.maximum(ink, ruling * broken * random.uniform(0.1, 0.5))
    if random.random() < 0.06:
        # Taking the ruling out can take a slice of the writing with it.
        top = random.randrange(height)
        ink[top : top + random.randint(1, 2)] *= random.uniform(0, 0.5)
    if random.random() < 0.08:
        x, y = random.randrange(width), random.choice([0, height - 1])
        cv2.line(
            ink, (x, y), (x + random.randint(-5, 5), y + random.randint(-6, 6)), random.uniform(0.4, 1), 1
        )
    return ink


def cross_out(ink: Ink) -> Ink:
    ink = np.pad(trim(ink), ((3, 3), (6, 6)))
    height, width = ink.shape
    middle = float(np.average(np.arange(height), weights=ink.sum(axis=1) + 1e-6))
    chance = random.random()
    if chance < 0.55:
        spread = 0.07 if chance < 0.3 else 0.15
        paths = [
            [
                (x, random.gauss(middle, spread * height))
                for x in (random.uniform(0, 8), width / 2, width - random.uniform(0, 8))
            ]
            for _ in range(1 if chance < 0.3 else random.randint(2, 4))
        ]
    elif chance < 0.65:
        paths = [[(0, 3), (width, height - 3)], [(0, height - 3), (width, 3)]]
    else:
        steps = enumerate(np.arange(0, width, random.uniform(3, 10)))
        paths = [
            [
                (x + random.gauss(0, 3), middle + (-1) ** i * height * random.uniform(0.15, 0.4))
                for i, x in steps
            ]
        ]
    strike = np.zeros(ink.shape, np.uint8)
    cv2.polylines(
        strike, [np.array(p, np.int32) for p in paths], False, 255, random.randint(1, 2), cv2.LINE_AA
    )
    return np.maximum(ink, strike.astype(np.float32) / 255)


def full_contrast(ink: Ink) -> Ink:
    """Make the darker strokes 1, as `prepare.ts` does."""
    strokes = ink[ink > 0.3 * ink.max()]
    if not strokes.size:
        return ink
    rank = int(0.8 * strokes.size)
    scaled: Ink = np.minimum(ink / np.partition(strokes, rank)[rank], 1)
    return scaled


def spoil(ink: Ink) -> Ink:
    ink = _add_remnants(full_contrast(_change_pen(_bend(ink))))
    chance, size = random.random(), min(len(ink) / 50, 1)
    if chance < 0.15:
        ink = cv2.GaussianBlur(ink, (0, 0), random.uniform(0.5, 1.2) * size)
    elif chance < 0.25 and size > 0.75:
        scale = random.uniform(0.5, 0.8)
        ink = resize(ink, ink.shape[1] * scale, len(ink) * scale)
    stretch = float(np.exp(random.gauss(0, 0.13)))
    framed = frame(full_contrast(ink), stretch, random.uniform(2.4, 3.6))
    if random.random() < 0.3:
        framed = np.minimum(framed * random.uniform(1, 1.8), 1)
    if random.random() < 0.1:
        framed = np.clip(framed + random.uniform(0.01, 0.07) * _patch(0.7, framed.shape), 0, 1)
    return framed

"""What surrounds the writing: ruling, the table, clutter and light. All are shares of white."""

from functools import cache

import cv2
import numpy as np
import skimage.data

from .sprite import Plane, Random, log_uniform, pick, smooth_noise, stroke
from .writing import Writing

# These come with scikit-image, under CC0 or in the public domain.
PHOTOS = ["brick", "grass", "gravel", "camera", "coffee", "chelsea", "astronaut", "rocket"]


@cache
def load_photo(name: str) -> Plane:
    photo = getattr(skimage.data, name)()
    grey: Plane = photo.mean(axis=2) if photo.ndim == 3 else photo
    return grey.astype(np.float32) / 255


def draw_school_ruling(random: Random, writing: Writing) -> Plane:
    """From 0 to 1: a heavy baseline, and guides that may be dashed, dotted or shaded between."""
    side, body, pitch = writing.side, writing.body, writing.pitch
    lines = np.zeros((side, side), np.uint8)
    # Children do not keep to the lines.
    first = writing.first_row + body * pick(random, [0.5, 0.5, random.uniform(0, 1.5)])
    step = pitch * pick(random, [1, 1, random.uniform(0.6, 1.3)])
    width = max(1, body * random.uniform(0.05, 0.17))
    space = min(body * random.uniform(0.8, 1.3), step / 2)
    dash = pick(random, [0.1, body * random.uniform(0.15, 0.8)])
    period = dash + width + max(2, body * random.uniform(0.12, 0.5))
    guides = pick(random, [[], [1], [1], [1], [1, -1], [0]])
    is_dashed, has_top, is_shaded = random.random(3) < (0.8, 0.6, 0.15)
    faint = random.uniform(130, 255)
    for y in np.arange(first % step - step, side + step, step):
        if is_shaded:
            lines[max(0, int(y - space)) : max(0, int(y))] = 45
        for guide in (y - space * place for place in guides):
            for x in np.arange(-random.uniform(0, period), side, period) if is_dashed else [0]:
                stroke(lines, [(x, guide), (x + (dash if is_dashed else side), guide)], 0.8 * width, faint)
        for solid in [y] * (guides != [0]) + [y - 2 * space] * int(has_top):
            stroke(lines, [(0, solid), (side, solid)], width)
    ruling: Plane = lines.astype(np.float32) / 255
    return ruling


def draw_ruling(random: Random, writing: Writing) -> Plane:
    """From 0 to 1: lines, squares, dots or boxes, and margins."""
    side, kind = writing.side, random.random()
    lines = np.zeros((side, side), np.uint8)
    width = pick(random, [1, 1, 1, 2, max(1, writing.body / 9)])
    pitch, first = writing.pitch, writing.first_row + writing.body * random.uniform(0.4, 1.0)
    if random.random() < 0.3:
        pitch *= random.uniform(0.8, 1.3)
    if kind < 0.25 and pitch > 16:
        pitch /= pick(random, [1, 2, 2])
    xs, bend = np.linspace(0, side, 12), random.normal(0, 4)
    rows = np.arange(first % pitch, side, pitch)
    if kind < 0.7:
        for y in rows:
            stroke(lines, np.stack([xs, y + bend * (xs / side - 0.5) ** 2], axis=1), width)
    if kind < 0.3:
        for x in np.arange(random.uniform(0, pitch), side, pitch * (1 if kind < 0.25 else 5)):
            stroke(lines, [(x, 0), (x, side)], width)
    if 0.7 <= kind < 0.74:
        for y in rows:
            lines[int(y) : int(y) + 2, :: pick(random, [4, max(4, int(pitch))])] = 255
    for x in random.uniform(0, side, pick(random, [0, 0, 1, 1, 2])):
        for offset in pick(random, [[0], [0], [0, 4]]):
            stroke(lines, [(x + offset, 0), (x + offset, side)], pick(random, [1, 2]))
    if random.random() < 0.2:
        lines[:, : int(random.uniform(0, side / 2))] = 0
    cells = pick(random, [9, 9, 60])
    wear = np.clip(1 + random.uniform(0, 0.3) * smooth_noise(random, lines.shape, 9, cells), 0, 1.2)
    ruling: Plane = lines.astype(np.float32) / 255 * wear
    return ruling


def draw_table(random: Random, side: int) -> Plane:
    kind, shape = random.random(), (side, side)
    table: Plane = np.full(shape, log_uniform(random, 0.08, 1.0), np.float32)
    if kind < 0.25:
        photo = load_photo(pick(random, PHOTOS))
        size = int(random.integers(90, min(photo.shape)))
        top, left = (int(random.integers(extent - size + 1)) for extent in photo.shape)
        return cv2.resize(photo[top : top + size, left : left + size], shape) * 0.9 + 0.04
    if kind < 0.75:
        stretch = pick(random, [1, 6, 15, 30])
        for cells in (10, 40, 130):
            grain = smooth_noise(random, shape, cells, cells // stretch + 2)
            table *= 1 + random.uniform(0, 0.14) * grain
    if kind < 0.5:
        # The pores and knots of wood, which are the size of letters.
        cells = int(random.integers(40, 170))
        pores = smooth_noise(random, shape, cells, cells // pick(random, [2, 4, 8]))
        pores += smooth_noise(random, shape, 12, 4) - random.uniform(0.5, 2)
        table *= 1 - random.uniform(0.05, 0.35) * np.clip(pores, 0, 1.5)
    if kind > 0.78:
        # Another ruled sheet, lying under this one.
        lines = np.zeros(shape, np.uint8)
        for y in np.arange(0, side, random.uniform(12, 50)):
            stroke(lines, [(0, y), (side, y)], 1 + kind // 0.92)
        for x in random.uniform(0, side) + np.arange(random.integers(3)) * 5:
            stroke(lines, [(x, 0), (x, side)], 1)
        table = random.uniform(0.7, 1.05) * (1 - random.uniform(0.2, 0.8) * lines.astype(np.float32) / 255)
    for _ in range(pick(random, [0, 0, 0, 2, 6, 14])):
        x, y = (int(value) for value in random.integers(0, side, 2))
        across, down = (int(log_uniform(random, 4, 160)) for _ in range(2))
        shade, edge = (random.uniform(0.03, 1),), pick(random, [-1, -1, -1, 2, 5])
        if random.random() < 0.5:
            cv2.ellipse(table, (x, y), (across, down), random.uniform(0, 180), 0, 360, shade, edge)
        else:
            cv2.rectangle(table, (x, y), (x + across, y + down), shade, edge)
    if random.random() < 0.12:
        # The fibres of a carpet or a cloth.
        fibres, length = np.zeros(shape, np.uint8), log_uniform(random, 2, 12)
        starts = random.uniform(0, side, (int(random.uniform(0.05, 0.4) * side**2 / length), 1, 2))
        paths = np.concatenate([starts, starts + random.normal(0, length / 2, starts.shape)], axis=1)
        cv2.polylines(fibres, list(paths.astype(np.int32)), False, (255,), 1, cv2.LINE_AA)
        table *= 1 - random.uniform(0.2, 0.7) * fibres.astype(np.float32) / 255
    if random.random() < 0.15:
        table[:: int(random.integers(4, 40))] *= random.uniform(0.3, 0.8)
    turn = cv2.getRotationMatrix2D((side / 2, side / 2), random.uniform(0, 180), 1)
    return cv2.warpAffine(table, turn, shape, borderMode=cv2.BORDER_REFLECT)


def draw_edge(random: Random, side: int, paper: Plane) -> Plane:
    """Ends the page, perhaps torn, bound or on a pile, and returns where the page still is."""
    ys, xs = np.indices((side, side), dtype=np.float32)
    across, along = pick(random, [(xs, ys), (side - xs, ys), (ys, xs), (side - ys, xs)])
    inside = across - random.uniform(0.2, 0.55) * side
    if random.random() < 0.2:
        inside += random.uniform(0.5, 3) * smooth_noise(random, xs.shape, 30, 30)
    if random.random() < 0.3:
        step = random.uniform(10, 60)
        holes = np.hypot(inside - 12, (along % step - step / 2) * random.uniform(1, 2))
        inside = np.minimum(inside, holes - random.uniform(3, 8))
    for depth in random.uniform(0, 14, pick(random, [0, 0, 1, 3])):
        paper *= 1 - random.uniform(0.1, 0.6) * np.clip(1.3 - np.abs(inside - depth), 0, 1)
    page: Plane = np.clip(inside, 0, 1)
    return page


def draw_light(random: Random, side: int) -> Plane:
    shape = (side, side)
    light: Plane = np.exp(random.uniform(0, 0.12) * smooth_noise(random, shape, 3, 3))
    for _ in range(pick(random, [0, 1, 1, 2])):
        cells = int(random.integers(2, 6))
        edge = smooth_noise(random, shape, cells, cells) * log_uniform(random, 2, 90)
        light *= 1 - random.uniform(0.1, 0.55) * np.clip(edge, 0, 1)
    return light

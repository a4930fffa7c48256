"""A square of a photographed sheet, with the maps that the network should draw for it."""

import cv2
import numpy as np

from .scene import draw_edge, draw_light, draw_ruling, draw_school_ruling, draw_table
from .sprite import Plane, Random, log_uniform, pick, smooth_noise, stroke
from .writing import Stock, Writing

CANVAS = 336
TILE = 256


def draw_paper(random: Random, writing: Writing, contrast: float) -> Plane:
    shape = writing.ink.shape
    if random.random() < (0.7 if writing.by_child else 0.05):
        ruling = min(0.85, contrast * log_uniform(random, 0.35, 1.5)) * draw_school_ruling(random, writing)
    else:
        ruling = min(0.7, contrast * log_uniform(random, 0.12, 1.1)) * draw_ruling(random, writing)
    paper: Plane = (1 - ruling) * writing.shade
    paper *= 1 + random.uniform(0, 0.012) * smooth_noise(random, shape, 80, 80)
    if contrast > 0.45 and random.random() < 0.25:
        other_side = cv2.GaussianBlur(np.roll(writing.ink[:, ::-1], 17, axis=0), (0, 0), 1.3)
        paper *= 1 - other_side.astype(np.float32) / 255 * contrast * random.uniform(0.04, 0.2)
    for _ in range(pick(random, [0, 0, 0, 1, 2])):
        # Lines drawn by hand between columns, and creases.
        along, across = np.linspace(0, CANVAS, 6), random.uniform(0, CANVAS)
        line = np.stack([across + np.cumsum(random.normal(0, 3, 6)), along], axis=1)
        if random.random() < 0.6:
            stroke(writing.doodles, line, writing.body / 10)
        else:
            stroke(writing.doodles, line[:, ::-1], 2, random.uniform(15, 60))
    for x, y in random.uniform(0, CANVAS, (pick(random, [0, 0, 3, 12]), 2)):
        speck = [(x, y), (x + random.normal(), y + random.normal())]
        stroke(writing.doodles, speck, random.uniform(1, 2), random.uniform(40, 220))
    return paper


def draw_back(random: Random, stock: Stock, contrast: float) -> Plane:
    """The share of light that is left by writing on the other side, which may be all that the page shows."""
    back = Writing(random, CANVAS)
    back.fill(stock)
    seen = cv2.GaussianBlur(back.ink[:, ::-1].astype(np.float32) / 255, (0, 0), random.uniform(0.8, 2))
    left: Plane = 1 - seen * random.uniform(0.04, min(0.2, 0.4 * contrast))
    return left


def choose_view(random: Random) -> tuple[Plane, float]:
    """How the camera sees the canvas, and the angle of the writing in the tile."""
    angle = random.normal(0, pick(random, [0.03, 0.08, 0.25]))
    angle += pick(random, [0] * 17 + [1, 2, 3]) * np.pi / 2
    cos, sin, shear = np.cos(angle), np.sin(angle), random.normal(0, 0.06)
    turn = np.array([[cos, -sin], [sin, cos]]) @ np.array([[1, shear], [0, 1]])
    return np.c_[turn, TILE / 2 - turn @ np.full(2, CANVAS / 2)], float(angle)


def photograph(random: Random, scene: Plane) -> Plane:
    scene = scene * draw_light(random, TILE) * random.uniform(110, 255)
    scene = cv2.GaussianBlur(scene, (0, 0), log_uniform(random, 0.25, 0.95))
    if random.random() < 0.3:
        scene += random.uniform(0.3, 1.2) * (scene - cv2.GaussianBlur(scene, (0, 0), 1.5))
    scene += log_uniform(random, 0.3, 3.5) * random.standard_normal(scene.shape, dtype=np.float32)
    grey: Plane = np.clip(scene, 0, 255).astype(np.uint8)
    if random.random() < 0.4:
        _, jpeg = cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(45, 95))])
        return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE))
    return grey


def make_tile(random: Random, stock: Stock) -> tuple[Plane, Plane, float]:
    """The grey photo; the ink and the maps of `Writing.truth`, at half its size; the angle."""
    writing = Writing(random, CANVAS)
    is_used = random.random() < 0.15
    if random.random() < (0.6 if is_used else 0.92):
        writing.fill(stock)
    if stock.typefaces and random.random() < 0.08:
        writing.add_sideways_print(stock)
    contrast = pick(random, [log_uniform(random, 0.13, 0.5), *random.uniform(0.35, 0.95, 2)])
    paper = draw_paper(random, writing, contrast)
    if is_used:
        paper *= draw_back(random, stock, contrast)
    pen = np.maximum(writing.pressure, writing.doodles).astype(np.float32) / 255
    pen *= 1 + random.uniform(0, 0.2) * smooth_noise(random, pen.shape, 110, 110)
    scene = paper * (1 - np.clip(contrast * pen, 0, 0.97))
    ink = cv2.dilate((writing.ink > 70).astype(np.uint8) * 255, np.ones((3, 3)))
    maps: Plane = np.dstack([ink, *writing.truth()])
    if random.random() < 0.38:
        page = draw_edge(random, CANVAS, scene)
        if random.random() < 0.3:
            page = page * draw_edge(random, CANVAS, scene)
        if random.random() < 0.2:
            page = page * 0
        scene = scene * page + draw_table(random, CANVAS) * (1 - page)
        maps[page < 0.5] = 0
    view, angle = choose_view(random)
    size, half = (TILE, TILE), (TILE // 2, TILE // 2)
    blend = pick(random, [cv2.INTER_LINEAR, cv2.INTER_CUBIC])
    scene = cv2.warpAffine(scene, view, size, flags=blend, borderMode=cv2.BORDER_REPLICATE)
    seen = [cv2.warpAffine(plane, view, size) for plane in cv2.split(maps)]
    maps = np.stack([cv2.resize(plane, half, interpolation=cv2.INTER_AREA) for plane in seen])
    return photograph(random, scene), maps, angle

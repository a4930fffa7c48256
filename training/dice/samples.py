"""Cuts training samples out of trays, each as another camera in another light would see it."""

import cv2
import numpy as np

from .tray import FACES, NO_DIE, Floats, Pixels, Random, Tray, between, rotation

TILE = 128
STRIDE = 4
FACE_SIDE = 40
# How much of the distance between two dice a face's crop spans.
FACE_SPAN = 1.0


def view(image: Pixels, centre: Floats, axes: Floats, side: int, border: int = cv2.BORDER_CONSTANT) -> Pixels:
    """A square round `centre`, where a step of one pixel goes along a column of `axes`."""
    to_image = np.c_[axes, centre - axes @ np.full(2, (side - 1) / 2)]
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return np.asarray(cv2.warpAffine(image, to_image, (side, side), flags=flags, borderMode=border), np.uint8)


def to_grey(image: Pixels, random: Random) -> Floats:
    """Any mix of the channels, which stands for trays and letters of other colours."""
    if image.ndim == 2:
        return image.astype(np.float32)
    return image.astype(np.float32) @ random.dirichlet([0.7] * 3).astype(np.float32)


def smooth_noise(random: Random, cells: int, side: int) -> Floats:
    coarse = random.random((cells, cells), np.float32)
    return np.asarray(cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC), np.float32)


def spoil(grey: Floats, random: Random, blur: float) -> Floats:
    """Shadow, glare, blur, dimness and noise."""
    side = len(grey)
    grey = grey * (1 - random.uniform(0, 0.5) * smooth_noise(random, 3, side))
    if random.random() < 0.25:
        glare = (smooth_noise(random, 4, side) * random.uniform(0.6, 1.6) - 0.3).clip(0, 0.85)
        grey += (grey.max() - grey) * glare
    if blur > 0.4:
        sigmas = blur * random.uniform(0.6, 1.3, 2)
        grey = np.asarray(cv2.GaussianBlur(grey, (0, 0), sigmas[0], sigmaY=sigmas[1]), np.float32)
    light = between(random, 0.12, 1) if random.random() < 0.25 else random.uniform(0.8, 1.4)
    noise = random.standard_normal((side, side), np.float32) * (between(random, 0.5, 7) * light**0.7)
    return (grey * light + noise).clip(0, 255).astype(np.float32)


def heat_of(tray: Tray) -> Pixels:
    """What the finder should answer: a hill on the top face of each die."""
    heat = np.zeros(tray.image.shape[:2], np.uint8)
    along = np.linspace(-0.5, 0.5, 33)
    hill = (255 * np.exp(-(along[:, None] ** 2 + along**2) / (2 * 0.17**2))).astype(np.uint8)
    for die in tray.dice:
        left, top = np.maximum(die.centre - abs(die.steps).sum(1) / 2, 0).astype(int)
        width, height = abs(die.steps).sum(1).astype(int) + 2
        part = heat[top : top + height, left : left + width]
        place = np.c_[die.steps / 32, die.centre - (left, top) - die.steps.sum(1) / 2]
        np.maximum(part, cv2.warpAffine(hill, place, part.shape[::-1]), out=part)
    return heat


def table_tile(random: Random, tables: list[Pixels]) -> Floats:
    table = tables[random.integers(len(tables))]
    axes = rotation(random.uniform(0, 2 * np.pi)) * np.float32(between(random, 0.5, 1.8))
    centre = random.uniform(0, len(table), 2).astype(np.float32)
    return view(table, centre, axes, TILE, cv2.BORDER_REFLECT).astype(np.float32)


def finder_sample(random: Random, tray: Tray, heat: Pixels, tables: list[Pixels]) -> tuple[Floats, Floats]:
    if random.random() < 0.12:
        return spoil(table_tile(random, tables), random, 0), np.zeros((TILE // STRIDE,) * 2, np.float32)
    pitch = between(random, 15, 46)
    squash = between(random, 1, 1.2 if tray.cover is None else 1.4)
    stretch = rotation(random.uniform(0, np.pi)) @ np.diag([squash, 1 / squash])
    turn = random.uniform(0, 2 * np.pi)
    if random.random() < 0.4:
        stretch, turn = (
            np.diag([squash**0.5, squash**-0.5]),
            random.integers(4) * np.pi / 2 + random.normal(0, 0.1),
        )
    axes = (stretch @ rotation(turn) * tray.pitch / pitch).astype(np.float32)
    centre = tray.dice[random.integers(len(tray.dice))].centre + axes @ random.normal(0, 22, 2).astype(
        np.float32
    )
    fine = to_grey(view(tray.image, centre, axes / np.float32(2), 2 * TILE, cv2.BORDER_REPLICATE), random)
    grey = np.asarray(cv2.resize(fine, (TILE, TILE), interpolation=cv2.INTER_AREA), np.float32)
    if tray.cover is not None:
        cover = view(tray.cover, centre, axes, TILE) / np.float32(255)
        grey = grey * cover + table_tile(random, tables) * (1 - cover)
    elif random.random() < 0.1:
        grey = 255 - grey
    target = view(heat, centre, axes * np.float32(STRIDE), TILE // STRIDE) / np.float32(255)
    return spoil(grey, random, pitch * between(random, 0.006, 0.06)), target.astype(np.float32)


def face_sample(random: Random, tray: Tray) -> tuple[Floats, int]:
    die = tray.dice[random.integers(len(tray.dice))]
    face, shift = die.face, random.normal(0, 0.045, 2)
    if random.random() < 0.04:
        # Between the dice or beside them, where a grid that was fitted wrongly would look.
        shift = random.uniform(-1.5, 1.5, 2)
        spot, to_cells = die.centre + die.steps @ shift, np.linalg.inv(die.steps).T
        if abs((np.array([other.centre for other in tray.dice]) - spot) @ to_cells).max(1).min() < 0.38:
            return face_sample(random, tray)
        face = NO_DIE
    turn = rotation(random.integers(4) * np.pi / 2 + random.normal(0, 0.08))
    warp = (np.eye(2) + random.normal(0, 0.045, (2, 2))) * between(random, 0.87, 1.15)
    axes = (die.steps @ turn @ warp * FACE_SPAN / FACE_SIDE).astype(np.float32)
    centre = (die.centre + die.steps @ shift).astype(np.float32)
    grey = to_grey(view(tray.image, centre, axes, FACE_SIDE, cv2.BORDER_REPLICATE), random)
    if random.random() < 0.4 * min(1, tray.pitch / 44) ** 2:
        # Far away, or foreshortened.
        small = cv2.resize(grey, random.integers(12, 32, 2).tolist(), interpolation=cv2.INTER_AREA)
        grey, blur = np.asarray(cv2.resize(small, (FACE_SIDE, FACE_SIDE)), np.float32), 0.0
    else:
        blur = between(random, 0.2, 1.3 if tray.cover is None else 2.2)
    if tray.cover is None and random.random() < 0.1:
        grey = 255 - grey
    return spoil(grey, random, blur), FACES.index(face)

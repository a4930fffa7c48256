"""Draws trays from above and a little aside, so that the dice show the letters on their flanks too."""

from pathlib import Path

import cv2
import numpy as np

from .glyphs import choose_lettering, print_face
from .tray import FACES, NO_DIE, Die, Floats, Random, Tray, rotation

PITCH = 44
PRINTED = [face for face in FACES if face != NO_DIE]


def rounded_square(side: int, power: float) -> Floats:
    """Below 1 inside a shape that is a circle at power 2, and squarer above."""
    along = np.abs(np.linspace(-1, 1, side, dtype=np.float32)) ** power
    return np.asarray((along[:, None] + along) ** (1 / power), np.float32)


def stamp(image: Floats, picture: Floats, cover: Floats, centre: Floats, axes: Floats) -> None:
    """Lays a square picture on the image, with its sides along the columns of `axes`."""
    reach = PITCH * 3 // 4
    left, top = (int(at) - reach for at in centre)
    shift = centre - (left, top) - axes @ np.full(2, (len(picture) - 1) / 2)
    both = cv2.warpAffine(cv2.merge([picture * cover, cover]), np.c_[axes, shift], (2 * reach, 2 * reach))
    under = image[top : top + 2 * reach, left : left + 2 * reach]
    under += both[..., 0] - under * both[..., 1]


def draw_holder(random: Random, size: int, side: int) -> tuple[Floats, Floats]:
    """The empty tray and its cover."""
    tone = random.uniform(10, 130) if random.random() < 0.7 else random.uniform(130, 240)
    outer = size * PITCH + 2 * int(PITCH * random.uniform(0.02, 0.8))
    shape = np.pad(rounded_square(outer, random.uniform(7, 40)), (side - outer) // 2, constant_values=2)
    image = np.where(shape > random.uniform(0.9, 0.98), tone * random.uniform(0.7, 1.5), tone).astype(
        np.float32
    )
    start, end = (side - size * PITCH) // 2, (side + size * PITCH) // 2
    image[start:end, start:end] *= random.uniform(0.3, 1)
    wall, thickness = tone * random.uniform(0.6, 1.6), random.integers(1, 3)
    for at in range(start, end + 1, PITCH):
        image[at - thickness : at + thickness, start:end] = wall
        image[start:end, at - thickness : at + thickness] = wall
    return image, (shape < 1).astype(np.float32)


def draw_tray(random: Random, fonts: list[Path]) -> Tray:
    size = int(random.choice([4, 4, 5, 6]))
    side = (size + 3) * PITCH
    image, cover = draw_holder(random, size, side)
    lettering = choose_lettering(random, fonts)
    die_side = int(PITCH * random.uniform(0.72, 0.96))
    body = random.uniform(150, 255)
    ink = body * random.uniform(0, 0.55)
    if random.random() < 0.2:
        body, ink = random.uniform(10, 130), random.uniform(190, 255)
    inside = (1 - rounded_square(die_side, random.uniform(3, 14))) * die_side / 2
    outline = np.clip(inside + 0.5, 0, 1).astype(np.float32)
    # Rounded corners leave a flat disc, and fall away into shade round it.
    edge = rounded_square(die_side, random.uniform(2, 4)) - random.uniform(0.82, 1.05)
    shade = 1 - random.uniform(0, 0.45) * np.clip(edge * random.uniform(4, 20), 0, 1)
    grain = random.uniform(0, 0.1) if random.random() < 0.25 else 0

    def picture(face: str, light: float) -> Floats:
        printed = print_face(face, lettering, die_side, random)
        streaks = 1 + grain * random.standard_normal((die_side, 1))
        turned = np.rot90(
            (body * streaks * (1 - printed) + ink * printed) * shade * light, random.integers(4)
        )
        return np.asarray(turned, np.float32)

    flanks = [picture(str(face), random.uniform(0.45, 0.95)) for face in random.choice(PRINTED, 6)]
    # Where the foot of a die shows against its top: from where the camera stands, and from how near.
    slant = random.normal(0, random.choice([0.08, 0.35]), 2).clip(-0.8, 0.8)
    nearness, looseness = random.uniform(0, 0.5) / size, random.uniform(0.2, 1)
    cells = np.mgrid[:size, :size].reshape(2, -1).T - (size - 1) / 2
    dice = []
    for cell in cells:
        centre = (side / 2 + PITCH * (cell + random.normal(0, 0.04 * looseness, 2))).astype(np.float32)
        dice.append(Die(str(random.choice(PRINTED)), centre, np.eye(2, dtype=np.float32) * PITCH))
        foot = (slant - nearness * cell).clip(-0.85, 0.85)
        for axis in (0, 1):
            if abs(foot[axis]) > 0.06:
                out = np.eye(2)[axis] * np.sign(foot[axis])
                middle = (centre + (out * 0.94 + foot) * die_side / 2).astype(np.float32)
                axes = np.c_[np.eye(2)[1 - axis], foot].astype(np.float32)
                stamp(image, flanks[random.integers(6)], outline, middle, axes)
    for die in dice:
        top = picture(die.face, random.uniform(0.88, 1.05))
        stamp(image, top, outline, die.centre, rotation(random.normal(0, 0.07 * looseness)))
    return Tray(image.clip(0, 255).astype(np.uint8), dice, (cover * 255).astype(np.uint8))

"""Made-up writers: they lay out pen forms or font glyphs, joined or apart, and draw them."""

import random

import cv2
import numpy as np

from .alphabet import bare
from .digits import Digits
from .fonts import Font
from .ink import Ink
from .marks import mark_over
from .pen import Stroke, pen_forms

UNIT = 38
_SUBPIXEL_BITS = 3


def _link(start: Stroke, end: Stroke) -> Stroke:
    """The pen's sagging run from one letter to the next."""
    t = np.linspace(0, 1, 6)[:, None]
    sag = np.array([start[0] * 0.3 + end[0] * 0.7, min(start[1], end[1]) + random.uniform(-0.05, 0.1)])
    curve: Stroke = (1 - t) ** 2 * start + 2 * t * (1 - t) * sag + t**2 * end
    return curve


def _vary(strokes: list[Stroke], unevenness: float) -> list[Stroke]:
    matrix = np.eye(2) * random.gauss(1, unevenness) + np.random.normal(0, unevenness * 0.8, (2, 2))
    lift = (0, random.gauss(0, unevenness * 0.5))
    return [stroke @ matrix + lift for stroke in strokes]


def _reshape(strokes: list[Stroke], character: str) -> list[Stroke]:
    """Hands differ in how wide they make a digit or a capital, and far more in how large a sign."""
    if character.isalnum():
        scale = np.array([random.lognormvariate(0, 0.13), 1])
        return [stroke * scale for stroke in strokes]
    spread = 0.2 if character in "+-=×÷*" else 0.1 if character in "/()[]" else 0
    size, middle = random.lognormvariate(0, spread), np.array([0, 0.5])
    return [(stroke - middle) * size + middle for stroke in strokes]


def _hurry(stroke: Stroke, haste: float) -> Stroke:
    """A quick hand rounds its corners, and drifts to the right so that its loops fall open."""
    rounded = cv2.GaussianBlur(stroke, (1, 9), 0, sigmaY=0.3 + 1.7 * haste, borderType=cv2.BORDER_REPLICATE)
    rounded[:, 0] += np.linspace(0, haste * random.uniform(0, 0.3), len(stroke))
    return rounded


def _slip(strokes: list[Stroke]) -> list[Stroke]:
    """The pen lands early or late, drags a hook, and misses the place where two strokes should meet."""
    slipped = []
    for stroke in strokes:
        if np.ptp(stroke, axis=0).max() > 0.25:
            for _ in range(2):
                chance, stroke = random.random(), stroke[::-1]
                if chance < 0.12:
                    stroke = np.vstack([stroke, stroke[-1] + np.random.normal(0, 0.06, 2)])
                elif chance < 0.24:
                    stroke = np.vstack([stroke, stroke[-1] + (stroke[-1] - stroke[-2]) * random.random()])
                elif chance < 0.36 and len(stroke) > 12:
                    stroke = stroke[: -random.randint(1, 2)]
        slipped.append(stroke + np.random.normal(0, 0.02, 2))
    return slipped


def room_in(text: str) -> list[float]:
    """Extra room after each character of a sum, in digits' heights. Many children spread a sum out."""
    if "=" not in text or random.random() < 0.7:
        return [0] * len(text)
    wide, in_numbers = random.uniform(0.2, 1.8), random.choice([0, 0, 0.3, 1])
    return [
        wide * random.uniform(0.5, 1.2) * (in_numbers if text[at : at + 2].isdigit() else 1)
        for at in range(len(text))
    ]


def pen_glyph(character: str, looseness: float = 0.04) -> list[Stroke]:
    return random.choice(pen_forms()[character]).write(looseness * (0.7 if character.islower() else 1))


def lay_out(text: str, fonts: list[Font], font_share: float, digits: Digits | None) -> list[Stroke]:
    small = any(c.islower() for c in text)
    choices = [font for font in fonts if small or not font.script]
    font = random.choice(choices) if choices and random.random() < font_share else None
    patchwork = font is not None and not small and random.random() < 0.5
    looseness, unevenness = random.uniform(0.015, 0.06), random.uniform(0.02, 0.12)
    joining = random.choice([0, 0.6, 0.9, 1]) if small else 0
    haste = random.choice([0, 1, 1]) * random.uniform(0, 1 if small else 0.5)
    gap = random.uniform(-0.04, 0.22) if small else random.uniform(0.06, 0.55)
    body = random.uniform(0.55, 1.3) if small else 1
    tracking = random.uniform(-0.03, 0.03 if font and font.script else 0.2)
    written: list[Stroke] = []
    x, pen = 0.0, None
    for letter, room in zip(text, room_in(text), strict=True):
        character = bare(letter)
        if character == " ":
            x, pen = x + random.uniform(0.6, 1.3), None
            continue
        if font and not patchwork and character in font.glyphs and small:
            glyph = _vary(font.glyphs[character], unevenness * 0.6)
            written += [stroke + np.array([x, 0]) for stroke in glyph]
            written += mark_over(letter, x + font.advances[character] / 2, np.vstack(glyph)[:, 1].max())
            x += font.advances[character] + tracking
            continue
        known = (random.choice(choices) if patchwork else font).glyphs.get(character) if font else None  # type: ignore[union-attr]
        if digits and character.isdigit():
            known = digits.glyph(character)
        glyph = _vary(known or pen_glyph(character, looseness), unevenness)
        if not small:
            glyph = _reshape(glyph if known else _slip(glyph), character)
        if haste and not font and not known:
            glyph[0] = _hurry(glyph[0], haste)
        points = np.vstack(glyph)
        shift = np.array([x - points[:, 0].min() * (0.6 if character in "fjt" else 1), 0])
        glyph = [stroke + shift for stroke in glyph]
        if pen is not None and character.islower() and random.random() < joining:
            written.append(_link(pen, glyph[0][0]))
        written += glyph + mark_over(letter, points[:, 0].mean() + shift[0], points[:, 1].max())
        pen = glyph[0][-1] if character.islower() and not font else None
        x = points[:, 0].max() + shift[0] + gap * random.uniform(0.5, 1.5) + (0 if small else 0.04) + room
    if small and not font:
        # Hands differ in how far their ascenders and descenders reach.
        tails = random.uniform(0.6, 1.2)
        for stroke in written:
            middle = np.clip(stroke[:, 1], 0, 0.55)
            stroke[:, 1] = middle * body + (stroke[:, 1] - middle) * tails
    return written


def draw_strokes(strokes: list[Stroke], thickness: int, wobble: float = 0) -> tuple[Ink, float]:
    """The picture, and the row of its baseline."""
    points = np.vstack(strokes)
    if wobble:
        points = points + wobble * np.sin(
            points @ np.random.normal(0, 9, (2, 2)) + np.random.uniform(0, 6, 2)
        )
    points = points * (UNIT, -UNIT)
    corner = points.min(axis=0) - 4
    width, height = (points.max(axis=0) - corner + 5).astype(int)
    fine = ((points - corner) * 2**_SUBPIXEL_BITS).astype(np.int32)
    picture, at = np.zeros((height, width), np.uint8), 0
    pressure = random.choice([0, 0, 90])
    for stroke in strokes:
        shade = 255 - random.randint(0, pressure)
        cv2.polylines(
            picture, [fine[at : at + len(stroke)]], False, shade, thickness, cv2.LINE_AA, _SUBPIXEL_BITS
        )
        at += len(stroke)
    return picture.astype(np.float32) / 255, float(-corner[1])


def write(text: str, fonts: list[Font], font_share: float, digits: Digits | None = None) -> Ink:
    wobble = random.choice([0, 0, 0.01, 0.02, 0.035])
    return draw_strokes(lay_out(text, fonts, font_share, digits), random.choice([1, 1, 2]), wobble)[0]

"""Words, capitals, sums and list marks, written in fonts with a random pen."""

import re
import string
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont
from skimage.morphology import skeletonize

from .sprite import Plane, Random, Sprite, make_sprite, measure_rows, pick, smooth_noise, stroke

SIZE = 48
HEIGHT = 100
LETTERS = list("eeeeaaarrriiiooottttnnssssllddcumpgbyhf" + string.ascii_lowercase)


@cache
def open_font(file: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, SIZE)


def render(file: Path, text: str) -> Plane:
    font = open_font(file)
    image = Image.new("L", (int(font.getlength(text)) + SIZE, HEIGHT))
    ImageDraw.Draw(image).text((SIZE // 2, 66), text, 255, font, anchor="ls")
    ink = np.asarray(image)
    x, _, width, _ = cv2.boundingRect(ink)
    return ink[:, x : x + max(1, width)].copy()


render_sign = cache(render)


def distort(random: Random, glyph: Plane, clumsiness: float) -> Plane:
    """Another size and lean, about the baseline."""
    glyph = np.pad(glyph, ((0, 0), (20, 20)))
    size = float(np.clip(np.exp(random.normal(0, 0.2 * clumsiness)), 0.65, 1.4))
    turn = cv2.getRotationMatrix2D((glyph.shape[1] / 2, 62), random.normal(0, 7 * clumsiness), size)
    turn[1, 2] += random.normal(0, 3 * clumsiness)
    glyph = cv2.warpAffine(glyph, turn, glyph.shape[::-1])
    x, _, width, _ = cv2.boundingRect(glyph)
    return glyph[:, x : x + max(1, width)]


def spell(random: Random, fonts: list[Path], text: str, spacing: float, clumsiness: float = 0) -> Plane:
    """Sign by sign, each a little out of place. A space is a wide gap."""
    font, mixed = pick(random, fonts), random.random() < 0.3
    parts: list[Plane] = []
    for sign in text:
        gap = spacing * random.uniform(0.4, 1.6)
        if sign == " ":
            gap += random.uniform(3, 14)
        else:
            glyph = render_sign(pick(random, fonts) if mixed else font, sign)
            glyph = distort(random, glyph, clumsiness) if clumsiness else glyph
            parts.append(np.roll(glyph, int(random.normal(0, 1.8)), axis=0))
        parts.append(np.zeros((HEIGHT, int(gap)), np.uint8))
    return np.hstack(parts)


def rewrite(random: Random, ink: Plane, least: int = 3) -> Sprite | None:
    ink = np.pad(ink, ((0, 0), (8, 8)))
    if random.random() < 0.75:
        pen = pick(random, [2, 2, 3, 3, 4, 5, 7])
        nib = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (pen, pen))
        ink = cv2.dilate(skeletonize(ink > 100).astype(np.uint8) * 255, nib)  # type: ignore[no-untyped-call]
    xs, ys = np.meshgrid(np.arange(ink.shape[1], dtype=np.float32), np.arange(len(ink), dtype=np.float32))
    wobble, columns = random.uniform(0, 2.2), ink.shape[1] // 18 + 2
    across, down = (wobble * smooth_noise(random, ink.shape, 5, columns) for _ in range(2))
    return make_sprite(cv2.remap(ink, xs + across, ys + down, cv2.INTER_LINEAR), least=least)


def random_word(random: Random) -> str:
    return "".join(pick(random, LETTERS) for _ in range(pick(random, [3, 3, 3, 4, 4, 5, 6, 8])))


def write_word(random: Random, fonts: list[Path]) -> Sprite | None:
    word = random_word(random)
    text = word.capitalize() if random.random() < 0.3 else word
    if random.random() < 0.25:
        return rewrite(random, spell(random, fonts, text, random.uniform(2, 9)))
    return rewrite(random, render(pick(random, fonts), text))


def write_capitals(random: Random, fonts: list[Path]) -> Sprite | None:
    return rewrite(random, spell(random, fonts, random_word(random).upper(), random.uniform(2, 20)))


def write_as_child(random: Random, fonts: list[Path]) -> Sprite | None:
    """Letters of uneven size, with more tails than English has and sometimes a capital among them."""
    letters = [pick(random, [letter] * 7 + [pick(random, list("gjpqy"))]) for letter in random_word(random)]
    capitals = pick(random, [0, 0, 0.25, 1])
    text = "".join(letter.upper() if random.random() < capitals else letter for letter in letters)
    return rewrite(random, spell(random, fonts, text, random.uniform(2, 11), random.uniform(0.5, 1.2)))


def random_sum(random: Random, gap: str) -> str:
    terms = [str(digit) for digit in random.integers(0, 10, random.integers(2, 5))]
    if random.random() < 0.6:
        first = int(random.integers(len(terms) - 1))
        terms[first], terms[first + 1] = f"({terms[first]}", f"{terms[first + 1]})"
    text = "".join(f"{term}{gap}{pick(random, list('+++---x×÷/:*·'))}{gap}" for term in terms[:-1])
    # A last 1 is easily taken for ruling.
    answer = pick(random, [*random.integers(0, 60, 5), 1, 11])
    result = f"{gap}={gap}{answer}" if random.random() < 0.85 else ""
    return text + terms[-1] + result


def write_sum(random: Random, fonts: list[Path]) -> Sprite | None:
    text = random_sum(random, " " if random.random() < 0.35 else "")
    spacing, clumsiness = random.uniform(3, pick(random, [12, 12, 20])), pick(random, [0, 0, 0.6])
    return rewrite(random, spell(random, fonts, text, spacing, clumsiness))


def write_spaced_sum(random: Random, fonts: list[Path]) -> list[Sprite]:
    """Each number and sign alone, all measured by a digit's body, for a sum spread across the page."""
    hand, clumsiness = [pick(random, fonts)], pick(random, [0, 0.6])
    body = measure_rows(render_sign(hand[0], "2358"))[1]
    parts = re.findall(r"\d+|\S", random_sum(random, " "))
    sprites = (rewrite(random, spell(random, hand, part, 5, clumsiness), least=1) for part in parts)
    return [Sprite(sprite.ink, sprite.middle, body) for sprite in sprites if sprite]


def write_mark(random: Random, fonts: list[Path]) -> Sprite | None:
    """What stands before a word in a list: a number, a bullet, a dash, an arrow or a tick."""
    kind, number = random.random(), str(random.integers(1, pick(random, [10, 40])))
    if kind < 0.4:
        return rewrite(random, spell(random, fonts, number + pick(random, [".", ")", ".", ""]), 4))
    ink: Plane = np.zeros((HEIGHT, 70), np.uint8)
    if kind < 0.55:
        ink = np.pad(spell(random, fonts, number, 2), ((0, 0), (24, 22)))
        half = ink.shape[1] // 2
        cv2.ellipse(ink, (half, 50), (half - 5, 27), 0, 0, 360, (255,), 3)
        sprite = rewrite(random, ink)
        return sprite and Sprite(sprite.ink, sprite.middle, random.uniform(22, 36))
    if kind < 0.7:
        cv2.circle(ink, (30, 50), int(random.integers(3, 8)), (255,), pick(random, [-1, -1, 2]))
    else:
        dash = [(10, 50), (34, 50)]
        arrow = [(6, 50), (44, 50), (34, 41), (44, 50), (34, 59)]
        tick = [(8, 48), (18, 62), (44, 28)]
        shape = np.array(pick(random, [dash, dash, arrow, tick, tick]))
        stroke(ink, shape + random.normal(0, 2, shape.shape), random.uniform(2, 5))
    return make_sprite(ink, 26)

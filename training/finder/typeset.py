"""What is printed and no answer: headings, instructions and lettered dice."""

import string
from pathlib import Path

import cv2
import numpy as np

from .font_words import random_word, render
from .sprite import Plane, Random, Sprite, make_sprite, measure_rows, pick

type Typeface = list[Sprite]
"""Words in one font, all measured by the same body, so that they share a size and a baseline."""


def set_words(random: Random, font: Path, capitals: bool) -> Typeface:
    middle, body = measure_rows(render(font, "NAME" if capitals else "answer the rows"))
    words: Typeface = []
    for _ in range(60):
        text = random_word(random)[: pick(random, [2, 8, 8, 8])] + pick(random, [""] * 9 + list(".,:"))
        if random.random() < 0.1:
            text = f"{random.integers(30)}{pick(random, ['', '+', ' - ', ' x '])}{random.integers(10)}"
        ink = render(font, text.upper() if capitals else pick(random, [text] * 3 + [text.capitalize()]))
        _, top, _, height = cv2.boundingRect(ink)
        words.append(Sprite(ink[top : top + height], middle - top, body))
    return words


def set_die_faces(font: Path) -> Typeface:
    """Each letter, every way up."""
    letters = [render(font, letter) for letter in [*string.ascii_uppercase, "Qu"]]
    faces = [make_sprite(np.rot90(letter, turns), 32) for letter in letters for turns in range(4)]
    return [face for face in faces if face]


def draw_die(random: Random, shade: Plane, x: float, y: float, side: float, tray: float) -> None:
    """Darkens `shade` with the tray round one die, and the die's rounded edge."""
    reach = round(side / 2) + 1
    left, top = round(x), round(y)
    cv2.rectangle(shade, (left - reach, top - reach), (left + reach, top + reach), (tray,), -1)
    half = round(side * random.uniform(0.38, 0.45))
    edge = random.uniform(0.55, 1)
    cv2.rectangle(shade, (left - half, top - half), (left + half, top + half), (edge,), -1)
    cv2.circle(shade, (left, top), half, (1,), -1)

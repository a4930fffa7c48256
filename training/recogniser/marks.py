"""The dots, accents and tildes that made-up writers put over letters."""

import random
import unicodedata

import numpy as np

from .pen import Stroke, pen_forms

# Each combining mark's row in `pen-forms.txt`.
_ROWS = {"\u0308": "¨", "\u0301": "\u00b4", "\u0303": "~"}


def mark_over(character: str, middle: float, top: float) -> list[Stroke]:
    """For a letter with this middle and top. A plain letter gets no strokes."""
    row = _ROWS.get(unicodedata.normalize("NFD", character)[1:])
    if not row:
        return []
    size = random.uniform(0.7, 1.25) * (1.15 if character.isupper() else 0.9)
    strokes = [stroke * size for stroke in random.choice(pen_forms()[row]).write(0.02)]
    points = np.vstack(strokes)
    shift = (
        middle + random.gauss(0.03, 0.07) - points[:, 0].mean(),
        top + random.uniform(0.07, 0.28) - points[:, 1].min(),
    )
    return [stroke + shift for stroke in strokes]

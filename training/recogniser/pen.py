"""Glyphs from the splines in `pen-forms.txt`, different each time they are written."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Rows of x and y, with y upwards from the baseline and a capital 1 high.
Stroke = NDArray[Any]


@dataclass(frozen=True)
class Form:
    points: Stroke
    # For each stroke, the weights that turn the points into a curve.
    curves: list[NDArray[Any]]

    def write(self, looseness: float) -> list[Stroke]:
        points = self.points + np.random.normal(0, looseness, self.points.shape)
        # Bend the whole glyph too, so that one part grows at another's cost.
        points += (
            1.2
            * looseness
            * np.sin(self.points @ np.random.normal(0, 4, (2, 2)) + np.random.uniform(0, 6, 2))
        )
        # A dot must stay a dot, so it moves as one.
        return [
            curve @ points if size > 0.12 else curve @ self.points + (curve[0] @ (points - self.points))
            for curve in self.curves
            for size in [np.abs(curve[len(curve) // 2] @ self.points - curve[0] @ self.points).sum() * 2]
        ]


def _catmull_rom(run: NDArray[Any]) -> NDArray[Any]:
    t = np.linspace(0, 1, 5)[:, None]
    padded = np.vstack([2 * run[0] - run[1], run, 2 * run[-1] - run[-2]])
    spans = zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    return np.vstack(
        [
            b + (c - a) * t / 2 + (2 * a - 5 * b + 4 * c - d) * t**2 / 2 + (3 * b - a - 3 * c + d) * t**3 / 2
            for a, b, c, d in spans
        ]
    )


def _parse_form(text: str, unit: float) -> Form:
    tokens = text.replace("/", " ").split()
    points = np.array([[float(n) for n in token.rstrip("!").split(",")] for token in tokens]) * unit
    each, curves, first = np.eye(len(tokens)), [], 0
    for stroke in text.split("/"):
        last = first + len(stroke.split()) - 1
        stops = [first, *(i for i in range(first + 1, last) if tokens[i].endswith("!")), last]
        curves.append(np.vstack([_catmull_rom(each[a : b + 1]) for a, b in pairwise(stops)]))
        first = last + 1
    return Form(points, curves)


@cache
def pen_forms() -> dict[str, list[Form]]:
    rows = Path(__file__).with_name("pen-forms.txt").read_text("utf8").splitlines()
    return {
        row[0]: [_parse_form(form, 0.055 if row[0].islower() else 0.1) for form in row[2:].split("|")]
        for row in rows
        if row[0] != "%"
    }

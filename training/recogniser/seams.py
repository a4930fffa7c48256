"""Seams of least ink, which part joined letters better than straight cuts do."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from .ink import Ink
from .lines import LINE_HEIGHT

_MIDDLE = LINE_HEIGHT // 2


def _cheapest_ways(rows: Ink) -> tuple[NDArray[Any], list[NDArray[Any]]]:
    """For each column of the last row, the least ink on a way there from the first, and the steps back."""
    cost, steps = np.zeros(rows.shape[1]), []
    for row in rows:
        ways = np.stack([np.roll(cost, 1) + 0.08, cost, np.roll(cost, -1) + 0.08])
        steps.append(ways.argmin(axis=0) - 1)
        cost = ways.min(axis=0) + row
    return cost, steps[::-1]


def find_seams(pixels: Ink, centres: NDArray[Any], text: str) -> NDArray[Any]:
    ink = cv2.blur(pixels, (3, 1)) / 255
    (above, up), (below, down) = _cheapest_ways(ink[:_MIDDLE]), _cheapest_ways(ink[: _MIDDLE - 1 : -1])
    cost, width, cuts = above + below, pixels.shape[1], [1]
    for i in range(1, len(text)):
        # Beside a space, look across the whole gap.
        left, right = (
            centres[max(0, i - 1 - (text[i - 1] == " "))],
            centres[min(len(text) - 1, i + (text[i] == " "))],
        )
        columns = np.arange(int(left), int(right) + 2).clip(1, width - 2)
        cuts.append(
            columns[np.argmin(cost[columns] + 6 * ((columns - (left + right) / 2) / (right - left + 1)) ** 2)]
        )
    halves = []
    for steps in (up, down):
        path = [np.array([*cuts, width - 2])]
        for step in steps[:-1]:
            path.append((path[-1] + step[path[-1]]).clip(0, width - 1))
        halves.append(path)
    return np.array(halves[0][::-1] + halves[1], np.int16).T.copy()

"""Finds the letters that were cut badly. Learning from them teaches a network to drop and invent letters."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from .align import CutLine
from .alphabet import MARKED
from .ink import Ink
from .lines import LINE_HEIGHT

# As a logarithm: how far a letter's ink may be from what that letter usually has in that hand.
_INK_TOLERANCE = 0.3
# In pixels of full ink: a seam may cross a join between letters, but not the body of one.
_MOST_ON_SEAM = 3.5
_MOST_IN_GAP = 0.3


def _without_stray_marks(cut: CutLine) -> Ink:
    """A model taught to overlook specks over plain vowels overlooks an umlaut and the dot of an i too."""
    text, edges = cut.line.text, cut.seams[:, LINE_HEIGHT // 2 - 10]
    _, blobs, boxes, centres = cv2.connectedComponentsWithStats((cut.line.pixels > 25).view(np.uint8))
    kept = np.ones(len(boxes), bool)
    for blob, ((_, top, width, height, _), (x, _)) in enumerate(zip(boxes, centres, strict=True)):
        at = int(np.searchsorted(edges, x)) - 1
        is_small_and_high = top + height < LINE_HEIGHT // 2 - 3 and max(width, height) < 15
        if is_small_and_high and 0 <= at < len(text) and text[at] in "aeou":
            kept[blob] = bool(set(text[max(0, at - 1) : at + 2]) & set("ijtfT" + MARKED + MARKED.upper()))
    pixels: Ink = cut.line.pixels * kept[blobs]
    return pixels


def _log_ink_of_letters(cut: CutLine) -> NDArray[Any]:
    before = cut.line.pixels.cumsum(axis=1)[np.arange(LINE_HEIGHT), cut.seams].sum(axis=1) / 255
    ink: NDArray[Any] = np.log(np.maximum(np.diff(before), 1))
    return ink


def _less_usual(cuts: list[CutLine], inks: list[NDArray[Any]]) -> list[NDArray[Any]]:
    """Takes from each letter's ink first that letter's median, and then its line's."""
    seen = defaultdict(list)
    for cut, ink in zip(cuts, inks, strict=True):
        for character, amount in zip(cut.line.text, ink, strict=True):
            seen[character].append(amount)
    usual = {character: np.median(amounts) for character, amounts in seen.items()}
    rests = [ink - [usual[c] for c in cut.line.text] for cut, ink in zip(cuts, inks, strict=True)]
    return [rest - np.median(rest) for rest in rests]


def _clean_seams(cut: CutLine, surplus: NDArray[Any]) -> NDArray[Any]:
    fits = np.pad((np.abs(surplus) < _INK_TOLERANCE) | [not c.isalnum() for c in cut.line.text], 1)
    before, after = fits[:-1], fits[1:]
    # A seam in the wrong place gives one neighbour too much ink and the other too little.
    is_shifted = np.abs(np.diff(np.pad(surplus, 1))) > 1.3 * _INK_TOLERANCE
    crossed = cut.line.pixels[np.arange(LINE_HEIGHT), cut.seams].sum(axis=1) / 255
    through_join = (crossed < _MOST_ON_SEAM) & before & after & ~is_shifted
    through_gap = (crossed < _MOST_IN_GAP) & (before | after)
    clean: NDArray[Any] = through_join | through_gap
    return clean


def vet(cuts: list[CutLine]) -> list[CutLine]:
    cuts = [replace(cut, line=replace(cut.line, pixels=_without_stray_marks(cut))) for cut in cuts]
    surpluses = _less_usual(cuts, [_log_ink_of_letters(cut) for cut in cuts])
    return [
        replace(cut, clean=_clean_seams(cut, surplus)) for cut, surplus in zip(cuts, surpluses, strict=True)
    ]

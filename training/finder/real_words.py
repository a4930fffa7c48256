"""Words cut from lines of real handwriting."""

import csv
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import cv2
import numpy as np

from .sprite import Plane, Sprite, make_sprite, measure_rows


def clean_line(grey: Plane) -> Plane | None:
    """A line's own ink, without the form's ruling or the tails of its neighbours."""
    ink: Plane = 255 - grey
    ruling = cv2.morphologyEx(cv2.dilate(ink, np.ones((2, 1))), cv2.MORPH_OPEN, np.ones((1, 35)))
    ink = np.where(ink > ruling.astype(np.int16) * 1.3 + 12, ink, 0).astype(np.uint8)
    if (ink > 40).sum() < 150:
        return None
    ink = cv2.convertScaleAbs(ink, alpha=255 / float(np.percentile(ink[ink > 40], 85)))
    middle, body = measure_rows(ink)
    _, labels, stats, _ = cv2.connectedComponentsWithStats((ink > 60).astype(np.uint8))
    top, height, area = stats[:, 1], stats[:, 3], stats[:, 4]
    near = (top < middle + body * 0.4) & (top + height > middle - body * 1.2)
    keep = near & (area > 5) & (top + height > 6) & (height > 2)
    keep[0] = False
    cleaned: Plane = ink * cv2.dilate(keep[labels].astype(np.uint8), np.ones((3, 3)))
    return cleaned if cleaned.any() else None


def cut_words(ink: Plane, words: list[str]) -> Iterator[Sprite]:
    """Cuts at the widest gaps, and only where the pieces have the lengths of the words."""
    columns = np.flatnonzero(ink.max(axis=0) > 60)
    gaps = np.diff(columns)
    if len(gaps) < 10 * len(words):
        return
    cuts = np.sort(np.argsort(-gaps)[: len(words) - 1])
    if len(cuts) and gaps[cuts].min() < 5:
        return
    starts, ends = columns[np.r_[0, cuts + 1]], columns[np.r_[cuts, -1]] + 1
    letters = np.array([len(word) for word in words])
    expected = letters * (ends - starts).sum() / letters.sum()
    if (np.abs(ends - starts - expected) > 0.25 * expected + 1.1 * expected / letters).any():
        return
    body = measure_rows(ink)[1]
    for word, start, end in zip(words, starts, ends, strict=True):
        if word.isalpha() and len(word) > 1 and (sprite := make_sprite(ink[:, start:end], body)):
            yield sprite


def load_real_words(source: Path) -> list[Sprite]:
    with (source / "lines.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    sprites: list[Sprite] = []
    for name, lines in groupby(rows, lambda row: row["image"]):
        page = cv2.imread(str(source / name), cv2.IMREAD_GRAYSCALE)
        if page is None:
            raise FileNotFoundError(source / name)
        for line in lines:
            top, width, height = (int(line[key]) for key in ("top", "width", "height"))
            ink = clean_line(page[top : top + height, :width])
            if ink is not None and ">" not in line["text"]:
                sprites.extend(cut_words(ink, line["text"].split()))
    return sprites

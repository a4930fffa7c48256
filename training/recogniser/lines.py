"""Loads real handwriting as straight, clean lines of one size."""

import csv
import zlib
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import cv2
import numpy as np

from .alphabet import fold
from .ink import Ink, row_moments
from .warp import resize

LINE_HEIGHT = 64
_SPREAD = 7.5


@dataclass(frozen=True)
class Line:
    # Bytes rather than floats, to save memory.
    pixels: Ink
    text: str
    writer: str

    @property
    def source(self) -> str:
        return self.writer.split("/")[0]

    @property
    def held_out(self) -> bool:
        """Some writers are never trained on: more of CSAFE's and the children, who write English."""
        one_in = {"csafe": 5, "children": 8}.get(self.source, 16)
        return zlib.crc32(self.writer.encode()) % one_in == 0


@lru_cache(maxsize=2)
def _page(file: Path) -> Ink:
    page = cv2.imread(str(file), cv2.IMREAD_GRAYSCALE)
    if page is None:
        raise SystemExit(f"{file} cannot be read as an image")
    return page


def _to_ink(grey: Ink) -> Ink:
    paper = cv2.blur(cv2.dilate(grey, np.ones((15, 15), np.uint8)), (15, 15)).astype(np.float32)
    dark = 1 - grey / np.maximum(paper, 1)
    full = max(float(np.percentile(dark[::2, ::2], 99)), 0.15)
    ink: Ink = np.clip((dark / full - 0.12) / 0.88, 0, 1).astype(np.float32)
    return ink


def _without_ruling(ink: Ink) -> Ink:
    thick = cv2.dilate(ink, np.ones((3, 3), np.uint8))
    ruling = cv2.morphologyEx(thick, cv2.MORPH_OPEN, np.ones((1, 91), np.uint8), borderValue=0) > 0.12
    crossing = cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((5, 1), np.uint8))
    return np.where(ruling, crossing, ink)


def _straighten(ink: Ink) -> Ink:
    height, width = ink.shape
    rows, columns = np.arange(height, dtype=np.float32), np.arange(width, dtype=np.float32)
    mass = ink.sum(axis=0) + 1e-4
    centre = np.polyval(np.polyfit(columns, rows @ ink / mass, 1 + width // 450, w=np.sqrt(mass)), columns)
    offsets = np.arange(-64, 64, dtype=np.float32)[:, None]
    level = cv2.remap(
        ink, np.tile(columns, (128, 1)), (centre + offsets).astype(np.float32), cv2.INTER_LINEAR
    )
    return _at_line_size(level, row_moments(level)[1])


def _centred(ink: Ink) -> Ink:
    above = round(len(ink) - 2 * row_moments(ink)[0])
    return np.pad(ink, ((max(above, 0), max(-above, 0)), (0, 0)))


def _at_line_size(level: Ink, spread: float) -> Ink:
    scale = _SPREAD / max(spread, 3)
    level = resize(level, level.shape[1] * scale, len(level) * scale)
    level = np.pad(level, ((LINE_HEIGHT, LINE_HEIGHT), (0, 0)))
    top = (len(level) - LINE_HEIGHT) // 2
    inked = np.flatnonzero(level.max(axis=0) > 0.25)
    return level[top : top + LINE_HEIGHT, inked[0] : inked[-1] + 1] if len(inked) else level[:LINE_HEIGHT]


def clean_line(grey: Ink) -> Ink:
    return _straighten(_without_ruling(_to_ink(grey)))


def _clean_words(greys: list[Ink]) -> list[Ink]:
    """One writer's single words. Too short to straighten, they share a scale so that letters match."""
    inks = [_centred(_to_ink(grey)) for grey in greys]
    spreads = [row_moments(ink)[1] for ink in inks]
    usual = float(np.median(spreads))
    return [_at_line_size(ink, max(usual, spread / 1.3)) for ink, spread in zip(inks, spreads, strict=True)]


def load_lines(folder: Path) -> list[Line]:
    """Read one source: `lines.tsv` and the images that it names."""
    with (folder / "lines.tsv").open(encoding="utf8") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    lines = []
    for writer, group in groupby(rows, lambda row: row["writer"]):
        own = list(group)
        greys = [
            _page(folder / row["image"])[int(row["top"]) :][: int(row["height"]), : int(row["width"])]
            for row in own
        ]
        inks = _clean_words(greys) if folder.name == "children" else map(clean_line, greys)
        for row, ink in zip(own, inks, strict=True):
            text = fold(row["text"])
            if text and 6 < ink.shape[1] / len(text) < 60:
                lines.append(Line((ink * 255).astype(np.uint8), text, f"{folder.name}/{writer}"))
    return lines

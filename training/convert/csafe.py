"""CSAFE's pages come with no lines and no labels: only the passage that everyone copied."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate
from pathlib import Path

import cv2
import numpy as np
import onnxruntime

from recogniser.alphabet import decode
from recogniser.ink import Ink, frame
from recogniser.lines import clean_line

from .stacks import Stack, cut_out, read_grey

_SCALE = 0.6
# A line that reads less like its share of the passage than this was cut or copied wrongly.
_LEAST_LIKENESS = 0.7


def _find_lines(page: Ink) -> Iterator[Ink]:
    """Each peak of ink down the page is a line, and each blot goes whole to the nearest."""
    inked = (page < 160).view(np.uint8)
    _, blots, _, centres = cv2.connectedComponentsWithStats(inked)
    rows = cv2.GaussianBlur(inked.sum(axis=1, dtype=np.float32)[:, None], (0, 0), 9)
    is_peak = (rows == cv2.dilate(rows, np.ones((51, 1), np.uint8))) & (rows > 0.05 * rows.max())
    peaks = np.flatnonzero(is_peak)
    if not len(peaks):
        return
    line_of = np.abs(centres[:, 1:] - peaks).argmin(axis=1)
    line_of[0] = -1
    for line in np.unique(line_of[1:]):
        own = (line_of == line)[blots].view(np.uint8)
        yield cut_out(page, cv2.dilate(own, np.ones((13, 13), np.uint8)) > 0)


def _share_out(passage: str, readings: list[str]) -> list[str]:
    """The passage's words for each line: a word goes where most of its letters were read."""
    ends = list(accumulate(len(reading) + 1 for reading in readings))
    line_at = np.full(len(passage), -1)
    matcher = SequenceMatcher(None, passage.lower(), " ".join(readings), autojunk=False)
    for at, read_at, length in matcher.get_matching_blocks():
        line_at[at : at + length] = np.searchsorted(ends, np.arange(read_at, read_at + length), "right")
    spans: list[list[int]] = [[] for _ in readings]
    for word in re.finditer(r"\S+", passage):
        votes = line_at[word.start() : word.end()]
        if (votes >= 0).any():
            spans[np.bincount(votes[votes >= 0]).argmax()] += word.span()
    return [passage[span[0] : span[-1]] if span else "" for span in spans]


def csafe(scans: Path, passage: str, model: Path) -> Iterator[Stack]:
    """One copy of the London letter by each writer. The labels are a model's."""
    session, passage = onnxruntime.InferenceSession(model), " ".join(passage.split())

    def read(grey: Ink) -> str:
        ink = frame(clean_line(grey))
        return decode(session.run(["frames"], {"ink": ink[None, None]})[0][:, 0].argmax(1).tolist())

    for scan in sorted(scans.rglob("w*_s01_pLND_r01.png")):
        greys = list(_find_lines(read_grey(scan, _SCALE)))
        readings = [read(grey) for grey in greys]
        lines = [
            (grey, text)
            for grey, reading, text in zip(greys, readings, _share_out(passage, readings), strict=True)
            if text and SequenceMatcher(None, text.lower(), reading).ratio() >= _LEAST_LIKENESS
        ]
        writer = scan.name.split("_")[0]
        yield Stack(writer, writer, lines)

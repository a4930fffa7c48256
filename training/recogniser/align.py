"""Finds each letter of a transcribed line, and a seam of least ink between each letter and the next."""

import multiprocessing
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import cv2
import numpy as np
import torch
from numpy.typing import NDArray

from .alphabet import encode
from .ink import MARGIN, Ink, Sample
from .learn import KIND, stack
from .lines import LINE_HEIGHT, Line
from .network import STRIDE, Network
from .seams import find_seams
from .warp import shear
from .whole_lines import frame_line


@dataclass(frozen=True)
class CutLine:
    # Stood upright: `slant` puts it back.
    line: Line
    slant: float
    # Letter i lies between seams i and i + 1. A seam has a column for each row.
    seams: NDArray[Any]
    # The model's belief in each letter, which is low where the transcription is wrong.
    beliefs: NDArray[Any]
    # Whether each seam looks to be in the right place. `vetting.py` judges that.
    clean: NDArray[Any]

    def piece(self, start: int, end: int) -> Ink:
        left, right = self.seams[start, :, None], self.seams[end, :, None]
        first, last = int(left.min()), max(int(right.max()), int(left.min()) + 1)
        columns = np.arange(first, last)
        ink: Ink = (
            self.line.pixels[:, first:last] * ((columns >= left) & (columns < right)) * np.float32(1 / 255)
        )
        return ink


@dataclass(frozen=True)
class Located:
    line: Line
    slant: float
    columns: NDArray[Any]
    beliefs: NDArray[Any]


def _without_neighbours(pixels: Ink) -> Ink:
    """Drop the tips of the lines above and below."""
    _, blobs, boxes, _ = cv2.connectedComponentsWithStats((pixels > 25).view(np.uint8))
    top, bottom = boxes[:, 1], boxes[:, 1] + boxes[:, 3]
    kept: Ink = pixels * ((top < LINE_HEIGHT // 2 + 12) & (bottom > LINE_HEIGHT // 2 - 19))[blobs]
    return kept


def _slant_of(pixels: Ink) -> float:
    def uprightness(slant: float) -> float:
        return float((shear(pixels, -slant).sum(axis=0, dtype=np.float32) ** 2).sum())

    return max((step / 10 for step in range(-3, 9)), key=uprightness)


def _best_path(scores: NDArray[Any], labels: list[int]) -> tuple[NDArray[Any], NDArray[Any]] | None:
    """CTC's Viterbi alignment: each label's middle frame and best probability."""
    states = np.zeros(2 * len(labels) + 1, int)
    states[1::2] = labels
    no_skip = np.where(states == np.roll(states, 2), -np.inf, 0)
    emitted = scores[:, states]
    best = np.full((len(scores) + 1, len(states) + 2), -np.inf)
    best[0, 2] = 0
    for t, row in enumerate(emitted):
        best[t + 1, 2:] = np.maximum(np.maximum(best[t, 2:], best[t, 1:-1]), best[t, :-2] + no_skip) + row
    state = len(states) - 1 - int(best[-1, -2] > best[-1, -1])
    if not np.isfinite(best[-1, state + 2]):
        return None
    sums, counts, beliefs = np.zeros((3, len(labels)))
    for t in reversed(range(len(scores))):
        if state % 2:
            sums[state // 2] += t + 0.5
            counts[state // 2] += 1
            beliefs[state // 2] = max(beliefs[state // 2], np.exp(emitted[t, state]))
        ways = [best[t, state + 2], best[t, state + 1], best[t, state] + no_skip[state]]
        state -= ways.index(max(ways))
    return sums / counts, beliefs


@torch.no_grad()
def _locate(network: Network, lines: list[Line]) -> Iterator[Located]:
    by_width = sorted(lines, key=lambda line: line.pixels.shape[1])
    for first in range(0, len(lines), 16):
        group = by_width[first : first + 16]
        slants = [_slant_of(line.pixels) for line in group]
        upright = [
            shear(_without_neighbours(line.pixels), -slant) for line, slant in zip(group, slants, strict=True)
        ]
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.bfloat16 == KIND):
            scores = network(stack([Sample(frame_line(pixels, 1), "") for pixels in upright])).numpy()
        for i, (line, pixels) in enumerate(zip(group, upright, strict=True)):
            if path := _best_path(scores[: pixels.shape[1] // STRIDE, i], encode(line.text)):
                yield Located(
                    Line(pixels, line.text, line.writer), slants[i], path[0] * STRIDE - MARGIN, path[1]
                )


def _cut(found: Located, leads: dict[str, float]) -> CutLine:
    centres = np.sort(found.columns - [leads.get(c, 0) for c in found.line.text])
    seams = find_seams(found.line.pixels, centres, found.line.text)
    return CutLine(found.line, found.slant, seams, found.beliefs, np.ones(len(seams), bool))


def _measure_leads(sample: list[Located]) -> dict[str, float]:
    """CTC names each letter some way off its middle. Cutting and measuring in turn finds how far."""
    leads: dict[str, float] = {}
    for _ in range(4):
        errors = defaultdict(list)
        for found in sample:
            edges, mass = _cut(found, leads).seams[:, LINE_HEIGHT // 2], found.line.pixels.sum(axis=0)
            for character, column, (left, right) in zip(
                found.line.text, found.columns, pairwise(edges), strict=True
            ):
                if character != " " and mass[left:right].any():
                    errors[character].append(
                        column - np.average(np.arange(left, right), weights=mass[left:right])
                    )
        leads = {
            character: float(np.median(values)) for character, values in errors.items() if len(values) > 5
        }
    return leads


def _align_share(network: Network, lines: list[Line]) -> list[CutLine]:
    located = list(_locate(network, lines))
    leads = _measure_leads(located[:: 1 + len(located) // 300])
    return [_cut(found, leads) for found in located]


def align(network: Network, lines: list[Line], cores: int) -> list[CutLine]:
    with ProcessPoolExecutor(cores, multiprocessing.get_context("fork")) as workers:
        shares = workers.map(_align_share, [network] * cores, [lines[at::cores] for at in range(cores)])
        return [cut for share in shares for cut in share]

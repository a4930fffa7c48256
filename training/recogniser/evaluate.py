"""Crops by the writers who were left out of training, for measuring and for `calibrate.ts`."""

import json
import random
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import combinations, islice
from pathlib import Path

import cv2
import numpy as np
import torch

from .align import CutLine
from .alphabet import decode
from .digits import Digits
from .ink import Sample, frame, trim
from .learn import stack
from .mix import label_of
from .network import Network
from .real import Handwriting
from .spoil import full_contrast
from .strokes import write
from .texts import draw_sum, misspell
from .warp import shear

_COUNTS = {"words": 1200, "capitals": 300, "sums": 300, "misspelt": 300}


@dataclass(frozen=True)
class Crop:
    sample: Sample
    writer: str = ""
    # The word that a misspelling stands for.
    meant: str = ""


# By kind.
HeldOut = dict[str, list[Crop]]


def _cut_out(cut: CutLine, start: int, end: int) -> Crop:
    ink = trim(shear(cut.piece(start, end), cut.slant))
    return Crop(Sample(ink, cut.line.text[start:end]), cut.line.writer)


def _spans(cuts: list[CutLine], is_wanted: Callable[[str], bool], most_copies: int) -> list[Crop]:
    """Unbroken real ink that happens to spell something wanted, such as the "port" of "important"."""
    found = [
        (cut, start, end)
        for cut in cuts
        if cut.beliefs.mean() > 0.5
        for start, end in combinations(np.flatnonzero(cut.clean).tolist(), 2)
        if 3 <= end - start <= 7 and is_wanted(cut.line.text[start:end].lower())
    ]
    random.shuffle(found)
    # A few copies of each at most, or "est" and "ant" would be half of the set.
    copies: Counter[str] = Counter()
    varied = []
    for cut, start, end in found:
        copies[text := cut.line.text[start:end].lower()] += 1
        if copies[text] <= most_copies:
            varied.append(_cut_out(cut, start, end))
    return varied


def _whole_words(cuts: list[CutLine], source: str) -> list[Crop]:
    """As they were written. None is left out for being hard to read, only for a doubtful line."""
    return [
        _cut_out(cut, *word.span())
        for cut in cuts
        if cut.line.source == source and cut.beliefs.mean() > 0.4
        for word in re.finditer(r"[^\W\d_]{3,}", cut.line.text)
    ]


def _misspellings(cuts: list[CutLine], words: list[str]) -> list[Crop]:
    """Half are real ink that happens to be a misspelling, and half are spliced from one writer's letters."""
    known, longer = set(words), [word for word in words if 4 <= len(word) <= 8]
    slips = [(misspell(word), word) for word in random.choices(longer, k=60_000)]
    meant = {text: word for text, word in slips if text not in known}
    half = _COUNTS["misspelt"] // 2
    found = _spans(cuts, lambda text: len(text) > 3 and text in meant, 1)[:half]
    real = Handwriting(cuts)
    spliced = filter(None, (real.spliced_word(text) for text, _ in slips if text in meant))
    crops = [*found, *map(Crop, islice(spliced, half))]
    return [replace(crop, meant=meant[crop.sample.text.lower()]) for crop in crops]


def held_out_samples(cuts: list[CutLine], digits: Digits | None, words: list[str]) -> HeldOut:
    random.seed(0)
    np.random.seed(0)
    real, playable = Handwriting(cuts), [word for word in words if 3 <= len(word) <= 7]
    sums = [draw_sum() for _ in range(2 * _COUNTS["sums"])]
    german = [cut for cut in cuts if cut.line.source == "dhsd"]
    return {
        "english": _whole_words(cuts, "csafe"),
        "children": _whole_words(cuts, "children"),
        "words": _spans(cuts, set(words).__contains__, 4)[: _COUNTS["words"]],
        "misspelt": _misspellings(cuts, words),
        "capitals": [
            Crop(real.spliced_signs(random.choice(playable).upper())) for _ in range(_COUNTS["capitals"])
        ],
        "sums": [Crop(real.spliced_signs(text)) for text in sums[::2]],
        "digits": [Crop(Sample(write(text, [], 0, digits), text)) for text in sums[1::2] if digits],
        "french": _whole_words(cuts, "copiste"),
        # Place names are seldom words, but their parts are.
        "german": _whole_words(german, "dhsd") + _spans(german, str.isalpha, 3),
    }


def _as_photographed(sample: Sample) -> Sample:
    return Sample(full_contrast(np.pad(sample.ink, 6)), label_of(sample.text).lower())


def save_crops(held_out: HeldOut, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    index = []
    for kind, crops in held_out.items():
        for number, crop in enumerate(crops):
            sample, file = _as_photographed(crop.sample), f"{kind}-{number}.pgm"
            cv2.imwrite(str(folder / file), (255 - 255 * sample.ink).astype(np.uint8))
            facts = {"text": sample.text, "writer": crop.writer, "meant": crop.meant}
            index.append({"file": file, "kind": kind, **facts})
    (folder / "index.json").write_text(json.dumps(index))


@torch.no_grad()
def evaluate(network: Network, held_out: HeldOut) -> None:
    """Print how often the free reading is right."""
    for kind, kept_back in held_out.items():
        crops = [_as_photographed(crop.sample) for crop in kept_back[:500]]
        right = sum(
            decode(network(stack([Sample(frame(crop.ink), "")]))[:, 0].argmax(1).tolist()) == crop.text
            for crop in crops
        )
        if crops:
            print(
                f"Left-out writers, {kind}: {right / len(crops):.1%} of {len(crops)} read freely", flush=True
            )

"""Crops by the writers who were left out of training, for measuring and for `calibrate.ts`."""

import json
import random
import re
from collections import Counter
from collections.abc import Iterator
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
from .texts import draw_sum
from .warp import shear

_COUNTS = {"words": 2000, "capitals": 300, "sums": 300}

# Each kind's samples, with their writers.
HeldOut = dict[str, list[tuple[Sample, str]]]


def _english_spans(cuts: list[CutLine], words: set[str]) -> Iterator[tuple[Sample, str]]:
    """Unbroken real ink that happens to spell an English word, such as the "port" of "important"."""
    for cut in cuts:
        text = cut.line.text
        for start in range(len(text)):
            for end in range(start + 3, min(start + 8, len(text) + 1)):
                is_whole = cut.clean[start] and cut.clean[end]
                if text[start:end].lower() in words and is_whole and cut.beliefs.mean() > 0.5:
                    yield (
                        Sample(trim(shear(cut.piece(start, end), cut.slant)), text[start:end]),
                        cut.line.writer,
                    )


def _english_words(cuts: list[CutLine]) -> Iterator[tuple[Sample, str]]:
    """Whole words as they were written. None is left out for being hard to read, only for a doubtful line."""
    for cut in cuts:
        if cut.line.writer.startswith("csafe/") and cut.beliefs.mean() > 0.4:
            for word in re.finditer("[A-Za-z]{3,}", cut.line.text):
                yield Sample(trim(shear(cut.piece(*word.span()), cut.slant)), word[0]), cut.line.writer


def _sums_of_real_digits(digits: Digits) -> Iterator[tuple[Sample, str]]:
    for _ in range(_COUNTS["sums"]):
        text = draw_sum()
        yield Sample(write(text, [], 0, digits), text), "mnist"


def held_out_samples(cuts: list[CutLine], digits: Digits | None, words: list[str]) -> HeldOut:
    random.seed(0)
    np.random.seed(0)
    spans = list(_english_spans(cuts, set(words)))
    random.shuffle(spans)
    # A few copies of each word at most, or "est" and "ant" would be half of the set.
    copies: Counter[str] = Counter()
    varied = []
    for sample, writer in spans:
        copies[sample.text.lower()] += 1
        if copies[sample.text.lower()] <= 6:
            varied.append((sample, writer))
    real, playable = Handwriting(cuts), [word for word in words if 3 <= len(word) <= 7]
    return {
        "english": list(_english_words(cuts)),
        "digits": list(_sums_of_real_digits(digits)) if digits else [],
        "words": varied[: _COUNTS["words"]],
        "capitals": [
            (real.spliced_signs(random.choice(playable).upper()), "") for _ in range(_COUNTS["capitals"])
        ],
        "sums": [(real.spliced_signs(draw_sum()), "") for _ in range(_COUNTS["sums"])],
    }


def _crop(sample: Sample) -> Sample:
    return Sample(full_contrast(np.pad(sample.ink, 6)), label_of(sample.text).lower())


def save_crops(held_out: HeldOut, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    index = []
    for kind, samples in held_out.items():
        for number, (sample, writer) in enumerate(samples):
            crop, file = _crop(sample), f"{kind}-{number}.pgm"
            cv2.imwrite(str(folder / file), (255 - 255 * crop.ink).astype(np.uint8))
            index.append({"file": file, "kind": kind, "text": crop.text, "writer": writer})
    (folder / "index.json").write_text(json.dumps(index))


@torch.no_grad()
def evaluate(network: Network, held_out: HeldOut) -> None:
    """Print how often the free reading is right."""
    for kind, samples in held_out.items():
        crops = [_crop(sample) for sample, _ in samples]
        right = sum(
            decode(network(stack([Sample(frame(crop.ink), "")]))[:, 0].argmax(1).tolist()) == crop.text
            for crop in crops
        )
        if crops:
            print(
                f"Left-out writers, {kind}: {right / len(crops):.1%} of {len(crops)} read freely", flush=True
            )

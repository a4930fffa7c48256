"""Crops by the writers who were left out of training, for measuring and for `calibrate.ts`."""

import json
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import torch

from .align import CutLine, shear
from .alphabet import decode
from .ink import Sample, frame, trim
from .learn import stack
from .mix import label_of
from .network import Network
from .real import Handwriting
from .spoil import full_contrast
from .texts import draw_sum

_COUNTS = {"words": 2000, "capitals": 300, "sums": 300}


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


def held_out_samples(cuts: list[CutLine], words: list[str]) -> dict[str, list[tuple[Sample, str]]]:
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
        "words": varied[: _COUNTS["words"]],
        "capitals": [
            (real.spliced_signs(random.choice(playable).upper()), "") for _ in range(_COUNTS["capitals"])
        ],
        "sums": [(real.spliced_signs(draw_sum()), "") for _ in range(_COUNTS["sums"])],
    }


@torch.no_grad()
def evaluate(network: Network, cuts: list[CutLine], words: list[str], folder: Path) -> None:
    """Print how often the free reading is right, and leave the crops in the folder."""
    folder.mkdir(exist_ok=True)
    index = []
    for kind, samples in held_out_samples(cuts, words).items():
        right = 0
        for number, (sample, writer) in enumerate(samples):
            ink, text = full_contrast(np.pad(sample.ink, 6)), label_of(sample.text).lower()
            right += decode(network(stack([Sample(frame(ink), text)]))[:, 0].argmax(1).tolist()) == text
            cv2.imwrite(str(folder / f"{kind}-{number}.pgm"), (255 - 255 * ink).astype(np.uint8))
            index.append({"file": f"{kind}-{number}.pgm", "kind": kind, "text": text, "writer": writer})
        print(
            f"Left-out writers, {kind}: {right / len(samples):.1%} of {len(samples)} read freely", flush=True
        )
    (folder / "index.json").write_text(json.dumps(index))

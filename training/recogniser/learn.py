"""One learner's work on one chunk: it draws the samples and takes the steps."""

import math
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor

from .alphabet import encode
from .ink import HEIGHT, Sample
from .muon import Muon
from .network import STRIDE, Network

KIND = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
_CHUNK_STEPS = 50

# What a checkpoint holds.
State = dict[str, Any]


@dataclass(frozen=True)
class Stage:
    name: str
    # A chunk is 50 steps, and ends with a checkpoint.
    chunks: int
    first_rate: float
    last_rate: float
    # The summed width of the samples in one learner's step.
    step_pixels: int = 6144
    # On a slow or busy machine the clock ends the stage, and the rate falls in step with it.
    most_seconds: float = math.inf

    def rate_at(self, step: int, seconds: float) -> float:
        progress = min(1, max(step / (self.chunks * _CHUNK_STEPS), seconds / self.most_seconds))
        return (self.first_rate + (self.last_rate - self.first_rate) * progress) * min(1, step / 30)


def stack(samples: list[Sample]) -> Tensor:
    # Few different widths, so that the convolution library can reuse its plans.
    width = -(-max(sample.ink.shape[1] for sample in samples) // 8) * 8
    batch = np.zeros((len(samples), 1, HEIGHT, width), np.float32)
    for row, sample in zip(batch, samples, strict=True):
        row[0, :, : sample.ink.shape[1]] = sample.ink
    return torch.from_numpy(batch)


def _batches(draw: Callable[[], Sample], step_pixels: int) -> Iterator[list[Sample]]:
    samples, pixels = [], 0
    while pixels < step_pixels * _CHUNK_STEPS:
        samples.append(draw())
        pixels += samples[-1].ink.shape[1]
    samples.sort(key=lambda sample: sample.ink.shape[1])
    # Each step takes a narrow batch and a wide one, so that it sees both words and sums.
    ends = np.cumsum([sample.ink.shape[1] for sample in samples])
    cuts = [0, *np.searchsorted(ends, np.linspace(0, pixels, 2 * _CHUNK_STEPS + 1)[1:-1]), len(samples)]
    orders = [random.sample(range(start, start + _CHUNK_STEPS), _CHUNK_STEPS) for start in (0, _CHUNK_STEPS)]
    for pair in zip(*orders, strict=True):
        for index in pair:
            yield samples[cuts[index] : cuts[index + 1]]


def _loss(network: Network, batch: list[Sample]) -> tuple[Tensor, Tensor]:
    ink = stack(batch)
    with torch.autocast("cpu", torch.bfloat16, enabled=torch.bfloat16 == KIND):
        outputs = network.both(ink)
    labels = torch.tensor([c for sample in batch for c in encode(sample.text)], dtype=torch.long)
    frames, lengths = [ink.shape[3] // STRIDE] * len(batch), [len(sample.text) for sample in batch]
    whole, local = (
        torch.nn.functional.ctc_loss(output, labels, frames, lengths, reduction="sum", zero_infinity=True)  # type: ignore[arg-type]
        / max(sum(lengths), 1)
        for output in outputs
    )
    return whole, local


def learn_chunk(state: State, draw: Callable[[], Sample], stage: Stage) -> State:
    began = time.monotonic() - state["seconds"]
    batches = list(_batches(draw, stage.step_pixels))
    network = Network().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    network.load_state_dict(state["network"])
    inner = {
        n: p for n, p in network.named_parameters() if p.ndim > 1 and not n.startswith(("head", "eyes.0"))
    }
    muon = Muon(list(inner.values()), KIND)
    adam = torch.optim.AdamW([p for n, p in network.named_parameters() if n not in inner], fused=True)
    if "adam" in state:
        adam.load_state_dict({**adam.state_dict(), "state": state["adam"]})
        muon.momenta = list(state["momenta"].values())
    average, total = state["average"], torch.zeros(())
    for index in range(_CHUNK_STEPS):
        step = state["chunks"] * _CHUNK_STEPS + index + 1
        network.zero_grad()
        for batch in batches[2 * index : 2 * index + 2]:
            whole, local = _loss(network, batch)
            # The second loss makes the convolutions read letters by their shape alone.
            (whole + 0.25 * local).backward()  # type: ignore[no-untyped-call]
            total += whole.item() / len(batches)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5)
        rate = stage.rate_at(step, time.monotonic() - began)
        adam.param_groups[0]["lr"] = rate
        adam.step()
        muon.step(rate, 0.05)
        if index % 10 == 9:
            for name, value in network.state_dict().items():
                if value.is_floating_point():
                    average[name].lerp_(value, max(0.05, 20 / (step + 10)))
    return {
        "network": network.state_dict(),
        "average": average,
        "adam": adam.state_dict()["state"],
        "momenta": dict(enumerate(muon.momenta)),
        "loss": total,
        "samples": torch.tensor(float(sum(map(len, batches)))),
    }

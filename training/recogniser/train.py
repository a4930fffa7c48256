"""One stage of training. It resumes from its checkpoint, and gives the same batches if it does."""

import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor

from .alphabet import encode
from .ink import HEIGHT, Sample
from .muon import Muon
from .network import STRIDE, Network

KIND = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
_CHUNK_STEPS = 50


@dataclass(frozen=True)
class Stage:
    name: str
    # A chunk is 50 steps, and ends with a checkpoint.
    chunks: int
    first_rate: float
    last_rate: float
    # The summed width of one step's samples.
    step_pixels: int = 6144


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


def load_network(checkpoint: Path) -> Network:
    network = Network()
    network.load_state_dict(torch.load(checkpoint)["average"])
    return network.eval()


def train(stage: Stage, draw: Callable[[], Sample], work: Path, start: Path | None, seed: int) -> Path:
    checkpoint = work / f"{stage.name}.pt"
    torch.manual_seed(seed)
    network = Network().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    inner = {
        n: p for n, p in network.named_parameters() if p.ndim > 1 and not n.startswith(("head", "eyes.0"))
    }
    muon = Muon(list(inner.values()), KIND)
    adam = torch.optim.AdamW([p for n, p in network.named_parameters() if n not in inner], fused=True)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        adam.load_state_dict(saved["adam"])
        muon.momenta, done, average = saved["momenta"], saved["chunks"], saved["average"]
    else:
        if start:
            network.load_state_dict(torch.load(start)["average"])
        average = {name: value.clone() for name, value in network.state_dict().items()}

    for chunk in range(done, stage.chunks):
        chunk_seed = random.Random(f"{seed} {stage.name} {chunk}").getrandbits(31)
        for set_seed in (random.seed, np.random.seed, torch.manual_seed, cv2.setRNGSeed):
            set_seed(chunk_seed)
        began, total = time.process_time(), 0.0
        batches = list(_batches(draw, stage.step_pixels))
        drawn = time.process_time()
        for index in range(_CHUNK_STEPS):
            step = chunk * _CHUNK_STEPS + index + 1
            rate = stage.first_rate + (stage.last_rate - stage.first_rate) * step / (
                stage.chunks * _CHUNK_STEPS
            )
            rate *= min(1, step / 30)
            network.zero_grad()
            for batch in batches[2 * index : 2 * index + 2]:
                whole, local = _loss(network, batch)
                # The second loss makes the convolutions read letters by their shape alone.
                (whole + 0.25 * local).backward()  # type: ignore[no-untyped-call]
                total += whole.item() / len(batches)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 5)
            adam.param_groups[0]["lr"] = rate
            adam.step()
            muon.step(rate, 0.05)
            if index % 10 == 9:
                for name, value in network.state_dict().items():
                    if value.is_floating_point():
                        average[name].lerp_(value, max(0.05, 20 / (step + 10)))
        state = {"network": network.state_dict(), "average": average, "adam": adam.state_dict()}
        torch.save({**state, "momenta": muon.momenta, "chunks": chunk + 1}, work / "saving.pt")
        (work / "saving.pt").replace(checkpoint)
        print(
            f"{stage.name} {chunk + 1}/{stage.chunks}: loss {total:.3f}, {sum(map(len, batches))} samples, "
            f"{drawn - began:.1f} s to draw, {time.process_time() - drawn:.1f} s to learn",
            flush=True,
        )
    return checkpoint

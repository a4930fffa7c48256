"""One stage of training. It resumes from its checkpoint, and gives the same batches if it does."""

import multiprocessing
import random
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch

from .ink import Sample
from .learn import Stage, State, learn_chunk
from .network import Network

_draw: Callable[[], Sample]


def _load_network(checkpoint: Path) -> Network:
    network = Network()
    network.load_state_dict(torch.load(checkpoint)["average"])
    return network.eval()


def set_seeds(seed: int) -> None:
    for set_seed in (random.seed, np.random.seed, torch.manual_seed, cv2.setRNGSeed):
        set_seed(seed)


def _start_learner(draw: Callable[[], Sample]) -> None:
    global _draw
    _draw = draw


def _run_learner(checkpoint: Path, stage: Stage, seed: str, out: Path) -> None:
    state = torch.load(checkpoint)
    set_seeds(random.Random(f"{seed} {stage.name} {state['chunks']}").getrandbits(31))
    torch.save(learn_chunk(state, _draw, stage), out)


def _mean(values: list[Any]) -> Any:
    first = values[0]
    if isinstance(first, dict):
        return {key: _mean([value[key] for value in values]) for key in first}
    return sum(values) / len(values) if first.is_floating_point() else first


def _save(state: State, checkpoint: Path) -> None:
    torch.save(state, checkpoint.with_suffix(".part"))
    checkpoint.with_suffix(".part").replace(checkpoint)


def train(
    stage: Stage, draw: Callable[[], Sample], work: Path, start: Network, seed: int, cores: int
) -> Network:
    """Learners take a core each, learn a chunk from their own samples, and then average what they learnt."""
    checkpoint = work / f"{stage.name}.pt"
    if not checkpoint.exists():
        _save(
            {
                "network": start.state_dict(),
                "average": deepcopy(start.state_dict()),
                "chunks": 0,
                "seconds": 0,
            },
            checkpoint,
        )
    results = [work / f"learner-{number}.pt" for number in range(cores)]
    state = torch.load(checkpoint)
    # Forked to share the handwriting, and kept so that each compiles its kernels only once.
    with ProcessPoolExecutor(cores, multiprocessing.get_context("fork"), _start_learner, (draw,)) as learners:
        while state["chunks"] < stage.chunks and state["seconds"] < stage.most_seconds:
            began = time.monotonic()
            for chunk in [
                learners.submit(_run_learner, checkpoint, stage, f"{seed} {number}", out)
                for number, out in enumerate(results)
            ]:
                chunk.result()
            seconds = time.monotonic() - began
            progress = {"chunks": state["chunks"] + 1, "seconds": state["seconds"] + seconds}
            state = _mean([torch.load(result) for result in results]) | progress
            _save(state, checkpoint)
            print(
                f"{stage.name} {state['chunks']}/{stage.chunks}: loss {state['loss']:.3f}, "
                f"{state['samples'] * cores:.0f} samples in {seconds:.0f} s",
                flush=True,
            )
    return _load_network(checkpoint)

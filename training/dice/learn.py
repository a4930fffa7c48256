"""The training loop of both networks. A run that was stopped carries on."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from recogniser.muon import Muon

from .tray import Random

SAVE_EVERY = 200


def learn(
    network: nn.Module, batch_loss: Callable[[Random], Tensor], steps: int, seed: int, checkpoint: Path
) -> None:
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    inner = {n: p for n, p in network.named_parameters() if p.ndim == 4 and min(p.shape[:2]) > 1}
    muon = Muon(list(inner.values()), torch.float32)
    adam = torch.optim.AdamW([p for n, p in network.named_parameters() if n not in inner], fused=True)
    start = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        adam.load_state_dict(saved["adam"])
        muon.momenta, start = saved["momenta"], saved["step"]
    random = np.random.default_rng([seed, start])
    recent = []
    for step in range(start + 1, steps + 1):
        rate = 0.006 * min(step / 50, 1, (1.005 - step / steps) / 0.7)
        network.zero_grad()
        loss = batch_loss(random)
        loss.backward()  # type: ignore[no-untyped-call]
        adam.param_groups[0]["lr"] = rate
        adam.step()
        muon.step(rate, 0.05)
        recent.append(loss.item())
        if step % SAVE_EVERY == 0 or step == steps:
            print(f"{checkpoint.stem} step {step}: loss {np.mean(recent):.4f}", flush=True)
            recent = []
            state = {"network": network.state_dict(), "adam": adam.state_dict(), "momenta": muon.momenta}
            torch.save({**state, "step": step}, checkpoint)

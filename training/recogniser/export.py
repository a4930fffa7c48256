"""Writes the network as ONNX, and checks that the file gives PyTorch's answers."""

import hashlib
import json
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from torch import Tensor, nn

from .alphabet import ALPHABET
from .ink import HEIGHT
from .network import Network


class _Exported(nn.Module):
    """Also gives the features of each frame, by which the app finds letters that look alike."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, ink: Tensor) -> tuple[Tensor, Tensor]:
        shapes = self.network.see(ink)
        return self.network.classify(self.network.in_context(shapes)), shapes


def check_export(network: Network, file: Path) -> None:
    ink = torch.rand(1, 1, HEIGHT, 160)
    frames, _ = onnxruntime.InferenceSession(file).run(None, {"ink": ink.numpy()})
    np.testing.assert_allclose(frames, network(ink).detach().numpy(), atol=0.01)


def export(network: Network, file: Path) -> None:
    torch.onnx.export(
        _Exported(network).eval(),
        (torch.zeros(1, 1, HEIGHT, 96),),
        file,
        input_names=["ink"],
        output_names=["frames", "shapes"],
        dynamic_axes={"ink": {3: "width"}, "frames": {0: "frame"}, "shapes": {0: "frame"}},
        opset_version=17,
        dynamo=False,
    )
    check_export(network, file)
    # The odds are for `calibrate.ts` to fit, and stand until it has.
    beside = file.with_suffix(".json")
    manifest = (json.loads(beside.read_text("utf8")) if beside.exists() else {}) | {
        "version": hashlib.sha256(file.read_bytes()).hexdigest()[:12],
        "alphabet": ALPHABET,
        "input": {"name": "ink", "channels": 1, "height": HEIGHT},
    }
    beside.write_text(json.dumps(manifest, indent=2, ensure_ascii=False) + "\n", "utf8")

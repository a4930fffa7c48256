"""Writes the networks as ONNX, each beside the manifest that tells the app how to feed it."""

import json
from pathlib import Path

import torch
from torch import nn

from .samples import FACE_SIDE, FACE_SPAN, STRIDE
from .tray import FACES


def write(
    network: nn.Module, file: Path, side: int, free: dict[int, str], manifest: dict[str, object]
) -> None:
    torch.onnx.export(
        network.eval(),
        (torch.zeros(1, 1, side, side),),
        file,
        input_names=["grey"],
        output_names=["logits"],
        dynamic_axes={"grey": free, "logits": {axis: f"{name}_out" for axis, name in free.items()}},
        opset_version=17,
        dynamo=False,
    )
    file.with_suffix(".json").write_text(json.dumps(manifest, ensure_ascii=False, indent=2) + "\n", "utf-8")


def export_finder(network: nn.Module, models: Path) -> None:
    manifest: dict[str, object] = {"stride": STRIDE, "sidesMultipleOf": 16}
    write(network, models / "dice-finder.onnx", 64, {2: "height", 3: "width"}, manifest)


def export_faces(network: nn.Module, models: Path) -> None:
    manifest = {"side": FACE_SIDE, "span": FACE_SPAN, "faces": FACES}
    write(network, models / "dice-faces.onnx", FACE_SIDE, {0: "crops"}, manifest)

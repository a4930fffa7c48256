"""Turns an exported finder back into a network that can go on learning."""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from .network import Finder

# About the size that training leaves a kernel at. Adam's steps have a fixed size, so it matters.
_KERNEL_RMS = 0.1


def _read_convolutions(file: Path) -> dict[str, list[Tensor]]:
    """Each kernel and bias, by the name of its module. Layers that the file lacks start afresh."""
    graph = onnx.load(file).graph
    stored = {item.name: torch.tensor(onnx.numpy_helper.to_array(item)) for item in graph.initializer}
    nodes = [node for node in graph.node if node.op_type == "Conv"]
    return {node.name.split("/")[-2]: [stored[name] for name in node.input[1:]] for node in nodes}


@torch.no_grad()
def restore(network: Finder, file: Path, greys: Tensor) -> None:
    """Exporting folds each BatchNorm into its convolution. Some typical tiles part them again."""
    modules, hooks = dict(network.named_modules()), []
    for name, (kernel, bias) in _read_convolutions(file).items():
        convolution = modules[name]
        assert isinstance(convolution, nn.Conv2d)
        if convolution.bias is not None:
            convolution.load_state_dict({"weight": kernel, "bias": bias})
            continue
        scale = kernel.flatten(1).square().mean(1).sqrt().clamp(min=1e-8) / _KERNEL_RMS
        convolution.weight.copy_(kernel / scale[:, None, None, None])

        def fit(norm: nn.Module, given: tuple[Tensor], scale: Tensor = scale, bias: Tensor = bias) -> None:
            variance, mean = torch.var_mean(given[0], (0, 2, 3))
            fitted = {"weight": scale * (variance + 1e-5).sqrt(), "bias": bias + scale * mean}
            norm.load_state_dict({**fitted, "running_mean": mean, "running_var": variance}, strict=False)

        hooks.append(modules[name.removesuffix("0") + "1"].register_forward_pre_hook(fit))
    network.eval()(greys)
    network.train()
    for hook in hooks:
        hook.remove()

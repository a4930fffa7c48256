"""Turns an exported model back into a network that can go on learning."""

import json
from collections.abc import Callable
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from .alphabet import ALPHABET, OTHER, bare
from .export import check_export
from .ink import Sample
from .learn import stack
from .network import Network

# About the size that training leaves a kernel at. Muon's steps have a fixed size, so it matters.
_KERNEL_RMS = 0.07


def _inputs_of(graph: onnx.GraphProto, operator: str) -> list[list[Tensor]]:
    """The stored tensors that each node of one kind takes, in the network's order."""
    stored = {item.name: torch.tensor(onnx.numpy_helper.to_array(item)) for item in graph.initializer}
    nodes = [node for node in graph.node if node.op_type == operator]
    return [found for node in nodes if (found := [stored[name] for name in node.input if name in stored])]


def _in_pytorch_order(gates: Tensor) -> Tensor:
    into, out, forget, cell = gates.chunk(4)
    return torch.cat([into, forget, cell, out])


def _sequence_weights(graph: onnx.GraphProto) -> dict[str, Tensor]:
    weights: dict[str, Tensor] = {}
    linear = zip(("squeeze.1", "head.1"), _inputs_of(graph, "MatMul"), _inputs_of(graph, "Add"), strict=True)
    for name, (matrix,), (bias,) in linear:
        weights |= {f"{name}.weight": matrix.T, f"{name}.bias": bias}
    weights["squeeze.2.weight"], weights["squeeze.2.bias"] = _inputs_of(graph, "LayerNormalization")[0]
    for layer, (inputs, memory, biases) in enumerate(_inputs_of(graph, "LSTM")):
        for way, suffix in enumerate(("", "_reverse")):
            parts = (inputs[way], memory[way], *biases[way].chunk(2))
            for name, part in zip(("weight_ih", "weight_hh", "bias_ih", "bias_hh"), parts, strict=True):
                weights[f"context.{name}_l{layer}{suffix}"] = _in_pytorch_order(part)
    return weights


def _widen_head(network: Network, alphabet: str) -> None:
    """A class that the model lacked starts as a fainter copy of its plain letter."""
    rows = [alphabet.index(next(k for k in (c, bare(c), OTHER) if k in alphabet)) for c in ALPHABET]
    before, head = network.head[1].state_dict(), nn.Linear(256, len(ALPHABET))
    faint = torch.tensor([0.0 if c in alphabet else 2.0 for c in ALPHABET])
    head.load_state_dict({"weight": before["weight"][rows], "bias": before["bias"][rows] - faint})
    network.head[1] = head


@torch.no_grad()
def restore(file: Path, draw: Callable[[], Sample]) -> Network:
    """Exporting folds each BatchNorm into its convolution. Some typical ink parts them again."""
    alphabet = json.loads(file.with_suffix(".json").read_text("utf8"))["alphabet"]
    graph, network = onnx.load(file).graph, Network(len(alphabet)).eval()
    network.load_state_dict(_sequence_weights(graph), strict=False)
    convolutions = [layer for layer in network.modules() if isinstance(layer, nn.Conv2d)]
    norms = [layer for layer in network.modules() if isinstance(layer, nn.BatchNorm2d)]
    hooks = []
    for convolution, norm, (kernel, bias) in zip(convolutions, norms, _inputs_of(graph, "Conv"), strict=True):
        scale = kernel.flatten(1).square().mean(1).sqrt().clamp(min=1e-8) / _KERNEL_RMS
        convolution.weight.copy_(kernel / scale[:, None, None, None])

        def fit(norm: nn.Module, given: tuple[Tensor], scale: Tensor = scale, bias: Tensor = bias) -> None:
            variance, mean = torch.var_mean(given[0], (0, 2, 3))
            fitted = {"weight": scale * (variance + 1e-5).sqrt(), "bias": bias + scale * mean}
            norm.load_state_dict({**fitted, "running_mean": mean, "running_var": variance}, strict=False)

        hooks.append(norm.register_forward_pre_hook(fit))
    # Those of middling width, so that little of the batch is padding.
    samples = sorted((draw() for _ in range(400)), key=lambda sample: sample.ink.shape[1])
    network.see(stack(samples[100:300]))
    for hook in hooks:
        hook.remove()
    check_export(network, file)
    _widen_head(network, alphabet)
    return network

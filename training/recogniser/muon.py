"""Muon (Jordan and others, 2024). PyTorch's own takes no convolution kernels."""

import torch
from torch import Tensor


def _orthogonalise(matrix: Tensor, kind: torch.dtype) -> Tensor:
    tall = matrix.shape[0] > matrix.shape[1]
    x = (matrix.T if tall else matrix).to(kind)
    x = x / (x.norm() + 1e-7)
    for _ in range(4):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.T if tall else x


class Muon:
    def __init__(self, weights: list[Tensor], kind: torch.dtype) -> None:
        self.weights = weights
        self.kind = kind
        self.momenta = [torch.zeros_like(weight) for weight in weights]

    @torch.no_grad()
    def step(self, rate: float, decay: float) -> None:
        """Updates are scaled to AdamW's size, so the two share a learning rate."""
        for weight, momentum in zip(self.weights, self.momenta, strict=True):
            assert weight.grad is not None
            momentum.lerp_(weight.grad, 0.07)
            matrix = weight.grad.lerp(momentum, 0.93).reshape(len(weight), -1)
            update = _orthogonalise(matrix, self.kind).reshape(weight.shape)
            weight.mul_(1 - rate * decay).add_(update, alpha=-rate * 0.2 * max(matrix.shape) ** 0.5)

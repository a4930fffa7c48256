"""Both networks take greys from 0 to 255, and give logits."""

import torch
from torch import Tensor, nn

from finder.network import double, layer, surround

from .tray import FACES


class DiceFinder(nn.Module):
    """A U-shaped network that marks each die's top face, at a quarter size. Sides are multiples of 16."""

    def __init__(self) -> None:
        super().__init__()
        self.down4 = nn.Sequential(layer(1, 12, 2), layer(12, 24, 2))
        self.down8 = nn.Sequential(layer(24, 32, 2), layer(32, 32))
        self.down16 = nn.Sequential(layer(32, 48, 2), layer(48, 48), layer(48, 48))
        self.from16, self.up8 = nn.Conv2d(48, 32, 1), layer(32, 32)
        self.from8, self.from4 = nn.Conv2d(32, 16, 1), nn.Conv2d(24, 16, 1)
        self.head = nn.Sequential(layer(16, 16), nn.Conv2d(16, 1, 3, padding=1))

    def forward(self, grey: Tensor) -> Tensor:
        contrast = grey - surround(grey)
        flat = contrast / (surround(contrast.abs()) + 3)
        quarter = self.down4(flat.contiguous(memory_format=torch.channels_last))
        eighth = self.down8(quarter)
        eighth = self.up8(eighth + double(self.from16(self.down16(eighth))))
        return self.head(self.from4(quarter) + double(self.from8(eighth))) - 3


class FaceReader(nn.Module):
    """Names the face in the middle of a crop, whichever of its four ways up it lies."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            layer(1, 24, 2),
            layer(24, 48, 2),
            layer(48, 48),
            layer(48, 80, 2),
            layer(80, 80),
            layer(80, 128, 2),
        )
        self.head = nn.Linear(128, len(FACES))

    def forward(self, grey: Tensor) -> Tensor:
        contrast = grey - grey.mean((2, 3), keepdim=True)
        flat = contrast / (contrast.abs().mean((2, 3), keepdim=True) + 1)
        return self.head(self.body(flat.contiguous(memory_format=torch.channels_last)).mean((2, 3)))

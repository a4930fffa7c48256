"""A U-shaped network of about 1,800 multiplications a pixel."""

import torch
from torch import Tensor, nn
from torch.nn import functional


def layer(inputs: int, outputs: int, stride: int = 1, dilation: int = 1) -> nn.Sequential:
    # An even kernel keeps a halved map centred on the pixels that it stands for.
    kernel, padding = (4, 1) if inputs < 4 else (3, dilation)
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def double(maps: Tensor) -> Tensor:
    return functional.interpolate(maps, scale_factor=2.0, mode="nearest")


def surround(maps: Tensor) -> Tensor:
    """The mean of the 40 pixels or so round each pixel."""
    coarse = functional.avg_pool2d(functional.avg_pool2d(maps, 8), 5, 1, 2, count_include_pad=False)
    return functional.interpolate(coarse, scale_factor=8.0, mode="nearest")


def flatten_light(grey: Tensor) -> Tensor:
    """Darkness against the surroundings, as it is and scaled so that pencil looks like ink."""
    contrast = 1 - (grey + 12) / (surround(grey) + 12)
    return torch.cat([contrast * 4, contrast / (surround(contrast.abs()) * 2 + 0.025)], dim=1)


class Finder(nn.Module):
    """Takes greys from 0 to 255, with sides that are multiples of 16. Gives logits."""

    def __init__(self) -> None:
        super().__init__()
        self.down2 = layer(2, 16, 2)
        self.down4 = layer(16, 24, 2)
        self.down8 = nn.Sequential(layer(24, 32, 2), layer(32, 32))
        self.down16 = nn.Sequential(layer(32, 64, 2), layer(64, 64))
        self.wide = layer(64, 64, dilation=2)
        self.from16, self.up8 = nn.Conv2d(64, 32, 1), layer(32, 32)
        self.from8, self.up4 = nn.Conv2d(32, 24, 1), layer(24, 24)
        self.fine_from4 = nn.Conv2d(24, 8, 3, padding=1)
        self.fine_from2 = nn.Conv2d(16, 2, 1)
        self.coarse = nn.Conv2d(32, 4, 1)
        # Print differs from a neat hand in fine detail, which the layers above have no other use for.
        self.detail = nn.Sequential(layer(24, 24, 2), layer(24, 24))
        self.printed = nn.Conv2d(24 + 32, 1, 3, padding=1)

    def forward(self, grey: Tensor) -> tuple[Tensor, Tensor]:
        """At half size, ink and core. At an eighth, struck, mark, twice the angle as a vector, and print."""
        flat = flatten_light(grey).contiguous(memory_format=torch.channels_last)
        half = self.down2(flat)
        quarter = self.down4(half)
        detail = self.detail(quarter)
        eighth = self.down8(quarter)
        sixteenth = self.down16(eighth)
        eighth = self.up8(eighth + double(self.from16(sixteenth + self.wide(sixteenth))))
        quarter = self.up4(quarter + double(self.from8(eighth)))
        fine = functional.pixel_shuffle(self.fine_from4(quarter), 2) + self.fine_from2(half)
        return fine, torch.cat([self.coarse(eighth), self.printed(torch.cat([detail, eighth], 1))], 1)

"""Convolutions and a two-layer BiLSTM, with one frame for every four pixels of width."""

from torch import Tensor, nn

from .alphabet import ALPHABET

STRIDE = 4


def _layer(before: int, after: int, kernel: int = 3, stride: tuple[int, int] = (1, 1)) -> nn.Sequential:
    convolution = nn.Conv2d(before, after, kernel, stride, (kernel - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.layer = _layer(channels, channels)

    def forward(self, features: Tensor) -> Tensor:
        change: Tensor = self.layer(features)
        return features + change


class FeatureDropout(nn.Dropout):
    """One mask for all the frames of a sample, because random numbers are slow."""

    def __init__(self) -> None:
        super().__init__(0.04)

    def forward(self, features: Tensor) -> Tensor:
        return (
            features * super().forward(features.new_ones(features.shape[1:])) if self.training else features
        )


class Network(nn.Module):
    def __init__(self, classes: int = len(ALPHABET)) -> None:
        super().__init__()
        # Strides, not pooling: work at full resolution is what makes a processor slow.
        self.eyes = nn.Sequential(
            _layer(1, 32, 6, (2, 2)),
            _layer(32, 64, 4, (2, 2)),
            Residual(64),
            Residual(64),
            _layer(64, 128, 3, (2, 1)),
            Residual(128),
            Residual(128),
            _layer(128, 192, 3, (2, 1)),
        )
        self.squeeze = nn.Sequential(FeatureDropout(), nn.Linear(384, 256), nn.LayerNorm(256))
        self.context = nn.LSTM(256, 128, num_layers=2, bidirectional=True)
        self.head = nn.Sequential(FeatureDropout(), nn.Linear(256, classes))

    def see(self, ink: Tensor) -> Tensor:
        """Features (frame, batch, feature) of the ink near each frame."""
        shapes: Tensor = self.squeeze(self.eyes(ink).permute(3, 0, 2, 1).flatten(2))
        return shapes

    def in_context(self, shapes: Tensor) -> Tensor:
        context: Tensor = self.context(shapes)[0]
        return shapes + context

    def classify(self, features: Tensor) -> Tensor:
        scores: Tensor = self.head(features)
        return scores.float().log_softmax(2)

    def both(self, ink: Tensor) -> tuple[Tensor, Tensor]:
        """Log-probabilities with the LSTM's context, and without it."""
        shapes = self.see(ink)
        return self.classify(self.in_context(shapes)), self.classify(shapes)

    def forward(self, ink: Tensor) -> Tensor:
        return self.classify(self.in_context(self.see(ink)))

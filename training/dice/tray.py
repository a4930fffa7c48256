"""What photographed and drawn trays have in common."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

type Random = np.random.Generator
type Pixels = NDArray[np.uint8]
type Floats = NDArray[np.float32]

BLOCK = "#"
NO_DIE = ""
PAIRS = ["qu", "th", "in", "er", "he", "an"]
FACES = [*"abcdefghijklmnopqrstuvwxyzñ", *PAIRS, BLOCK, NO_DIE]


@dataclass
class Die:
    face: str
    centre: Floats
    # Its columns are the steps to the next die along and to the next die down, in pixels.
    steps: Floats


@dataclass
class Tray:
    """A photo is in colour. A drawn tray is grey, and has a `cover` that says where it hides the table."""

    image: Pixels
    dice: list[Die]
    cover: Pixels | None = None

    @property
    def pitch(self) -> float:
        return float(np.sqrt(abs(np.linalg.det(self.dice[len(self.dice) // 2].steps))))


def rotation(angle: float) -> Floats:
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]], np.float32)


def between(random: Random, low: float, high: float) -> float:
    """Uniform in the logarithm, as befits a scale."""
    return float(low * (high / low) ** random.random())

"""One piece of writing, cut out and ready to be put on a page."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

type Plane = NDArray[Any]
type Random = np.random.Generator


@dataclass(frozen=True)
class Sprite:
    ink: Plane
    """Bytes: 0 is paper and 255 is full ink."""
    middle: float
    """The row that halves the ink."""
    body: float
    """The height of the band that holds most of the ink: about that of an x, or of a capital."""


def measure_rows(ink: Plane) -> tuple[float, float]:
    """The middle and the body of some writing."""
    share = np.cumsum(ink.sum(axis=1, dtype=np.float64))
    top, middle, bottom = np.searchsorted(share / share[-1], [0.15, 0.5, 0.85])
    return float(middle), max(4.0, 1.3 * float(bottom - top))


def make_sprite(ink: Plane, body: float | None = None, least: int = 3) -> Sprite | None:
    x, y, width, height = cv2.boundingRect((ink > 60).astype(np.uint8))
    if min(width, height) < least:
        return None
    tight = np.ascontiguousarray(ink[y : y + height, x : x + width])
    middle, own_body = measure_rows(tight)
    return Sprite(tight, middle, body or own_body)


def pick[T](random: Random, items: list[T]) -> T:
    return items[int(random.integers(len(items)))]


def log_uniform(random: Random, low: float, high: float) -> float:
    return float(np.exp(random.uniform(np.log(low), np.log(high))))


def smooth_noise(random: Random, shape: tuple[int, ...], rows: int, columns: int) -> Plane:
    coarse = random.standard_normal((rows, columns), dtype=np.float32)
    return cv2.resize(coarse, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC)


def stroke(plane: Plane, points: Any, width: float, value: float = 255) -> None:
    """A smooth line through points that need not be whole pixels."""
    path = (np.asarray(points, dtype=np.float64) * 16).astype(np.int32)
    cv2.polylines(plane, [path], False, (value,), max(1, round(width)), cv2.LINE_AA, 4)

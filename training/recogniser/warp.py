"""Quick changes to the size and slant of ink. They need not match the app's."""

import cv2
import numpy as np

from .ink import Ink


def resize(ink: Ink, width: float, height: float) -> Ink:
    size = (max(1, round(width)), max(1, round(height)))
    return cv2.resize(ink, size, interpolation=cv2.INTER_AREA if size[1] < len(ink) else cv2.INTER_LINEAR)


def shear(ink: Ink, slant: float, pad: int = 24) -> Ink:
    matrix = np.array([[1, -slant, pad + slant * len(ink) / 2], [0, 1, 0]])
    return cv2.warpAffine(ink, matrix, (ink.shape[1] + 2 * pad, len(ink)))

"""The layout that training reads: grey lines stacked in images, and `lines.tsv`."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from recogniser.ink import Ink


@dataclass(frozen=True)
class Stack:
    name: str
    writer: str
    # Each line's grey pixels and its text.
    lines: list[tuple[Ink, str]]


def read_grey(file: Path, scale: float = 1) -> Ink:
    """On white, where the file is transparent."""
    with Image.open(file) as image:
        grey = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert(
            "L"
        )
    return np.array(
        grey.resize((round(grey.width * scale), round(grey.height * scale)), Image.Resampling.BOX)
    )


def cut_out(page: Ink, inside: Ink) -> Ink:
    """The box around a mask, with bare paper in place of whatever else reaches into it."""
    box = np.ix_(*(np.arange(at.min(), at.max() + 1) for at in np.nonzero(inside)))
    return np.where(inside[box], page[box], np.uint8(np.median(page[inside])))


def write_stacks(stacks: Iterable[Stack], folder: Path) -> int:
    """Gives the number of lines. The table comes last, so a stopped run leaves nothing to train on."""
    rows = []
    for stack in stacks:
        if not stack.lines:
            continue
        shapes = [grey.shape for grey, _ in stack.lines]
        image = np.full((sum(h for h, _ in shapes), max(w for _, w in shapes)), 255, np.uint8)
        file, top = f"{stack.name}.png", 0
        for grey, text in stack.lines:
            height, width = grey.shape
            image[top : top + height, :width] = grey
            rows.append(f"{file}\t{top}\t{width}\t{height}\t{stack.writer}\t{' '.join(text.split())}\n")
            top += height
        folder.mkdir(parents=True, exist_ok=True)
        Image.fromarray(image).save(folder / file)
    if rows:
        (folder / "lines.tsv").write_text("image\ttop\twidth\theight\twriter\ttext\n" + "".join(rows), "utf8")
    return len(rows)

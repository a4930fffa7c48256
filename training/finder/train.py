"""Makes the tiles, trains the finder and exports it. A run that was stopped carries on."""

import argparse
import hashlib
import json
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from recogniser.muon import Muon

from .font_words import write_as_child, write_capitals, write_mark, write_spaced_sum, write_sum, write_word
from .network import Finder
from .real_words import load_real_words
from .restore import restore
from .sprite import Plane, Random, Sprite
from .tiles import make_tile
from .typeset import set_die_faces, set_words
from .writing import Stock

STEPS = 24000
FURTHER_STEPS = 3000
BATCH = 8
FRESH_TILES = 2
POOL = 3000
FONT_SUFFIXES = {".ttf", ".otf", ".woff", ".woff2"}


def make_stock(sources: list[Path], fonts: list[Path], print_fonts: list[Path], random: Random) -> Stock:
    def several(write: Callable[[Random, list[Path]], Sprite | None], count: int) -> list[Sprite]:
        return [sprite for _ in range(count if fonts else 0) if (sprite := write(random, fonts))]

    return Stock(
        real=[word for source in sources if source.name != "children" for word in load_real_words(source)],
        children=[
            word for source in sources if source.name == "children" for word in load_real_words(source)
        ],
        words=several(write_word, 2000),
        capitals=several(write_capitals, 2500),
        sums=several(write_sum, 1500),
        spaced_sums=[write_spaced_sum(random, fonts) for _ in range(600 if fonts else 0)],
        marks=several(write_mark, 800),
        childish=several(write_as_child, 2000),
        typefaces=[set_words(random, font, case == 0) for font in print_fonts for case in range(4)],
        dice=[set_die_faces(font) for font in print_fonts],
    )


def measure_losses(fine: Tensor, coarse: Tensor, maps: Tensor, angles: Tensor) -> Tensor:
    """The losses for ink, core, struck, mark, print and angle."""
    entropy = functional.binary_cross_entropy_with_logits
    ink, core = maps[:, :1], maps[:, 1:2]
    # The gap between two words is a few pixels, and matters more than any others.
    along = functional.avg_pool2d(core, (1, 9), 1, (0, 4))
    weight = 1 + core + 8 * functional.relu(along - core)
    where = functional.avg_pool2d(core, 4)
    kinds = functional.avg_pool2d(maps[:, 2:5] * core, 4) / (where + 1e-4)
    sideways, lone = functional.avg_pool2d(maps[:, 5:], 4).split(1, 1)  # type: ignore[no-untyped-call]
    known = torch.cat([where, where * (1 - lone), where], 1)
    kind_losses = (entropy(coarse[:, [0, 1, 4]], kinds, reduction="none") * known).sum((0, 2, 3))
    direction = torch.stack([torch.cos(2 * angles), torch.sin(2 * angles)], 1)[..., None, None]
    direction = direction * (1 - 2 * sideways)
    turn = functional.smooth_l1_loss(coarse[:, 2:4], direction, reduction="none", beta=0.1)
    total = where.sum() + 50
    return torch.stack(
        [
            entropy(fine[:, :1], ink, 1 + 2 * ink),
            1.5 * entropy(fine[:, 1:], core, weight),
            0.4 * kind_losses[0] / total,
            0.4 * kind_losses[1] / total,
            0.3 * kind_losses[2] / total,
            0.12 * (turn * where).sum() / total,
        ]
    )


def export(network: Finder, file: Path) -> None:
    sides = {2: "height", 3: "width"}
    torch.onnx.export(
        network.eval(),
        (torch.zeros(1, 1, 64, 64),),
        file,
        input_names=["grey"],
        output_names=["fine", "coarse"],
        dynamic_axes={"grey": sides, "fine": {2: "h2", 3: "w2"}, "coarse": {2: "h8", 3: "w8"}},
        opset_version=17,
        dynamo=False,
    )
    manifest = {
        "version": hashlib.sha256(file.read_bytes()).hexdigest()[:12],
        "sidesMultipleOf": 16,
        "fine": {"stride": 2, "maps": ["ink", "core"]},
        "coarse": {"stride": 8, "maps": ["struck", "mark", "cosine", "sine", "print"]},
    }
    file.with_suffix(".json").write_text(json.dumps(manifest, indent=2) + "\n", "utf8")


def train(stock: Stock, steps: int, seed: int, checkpoint: Path, earlier: Path | None) -> Finder:
    torch.manual_seed(seed)
    network = Finder().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    inner = {name: p for name, p in network.named_parameters() if p.ndim > 1 and len(p) >= 24}
    muon = Muon(list(inner.values()), torch.float32)
    outer = [p for name, p in network.named_parameters() if name not in inner]
    adam = torch.optim.AdamW(outer, weight_decay=0.02, betas=(0.9, 0.98))
    start = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        adam.load_state_dict(saved["adam"])
        muon.momenta = saved["momenta"]
        start = saved["step"]
    random = np.random.default_rng([seed, start])
    pool: list[tuple[Plane, Plane, float]] = [make_tile(random, stock) for _ in range(200)]
    if earlier and not start:
        restore(network, earlier, torch.tensor(np.stack([grey for grey, _, _ in pool[:96]]))[:, None].float())
    peak = 0.002 if earlier else 0.005
    recent = torch.zeros(6)
    for step in range(start + 1, steps + 1):
        # Drawing a tile costs more than learning from it, so each is used a few times.
        pool = pool[-POOL:] + [make_tile(random, stock) for _ in range(FRESH_TILES)]
        batch = [pool[index] for index in random.integers(len(pool), size=BATCH)]
        grey, maps, angles = (torch.tensor(np.stack(part)).float() for part in zip(*batch, strict=True))
        rate = peak * min(step / 100, 1, (1.005 - step / steps) / 0.75)
        fine, coarse = network(grey[:, None])
        losses = measure_losses(fine, coarse, maps / 255, angles)
        network.zero_grad()
        losses.sum().backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        adam.param_groups[0]["lr"] = rate
        adam.step()
        muon.step(rate, 0.04)
        recent += losses.detach()
        if step % 250 == 0 or step == steps:
            print(f"step {step}: losses {(recent / 250).numpy().round(4)}", flush=True)
            recent.zero_()
            state = {"network": network.state_dict(), "adam": adam.state_dict(), "momenta": muon.momenta}
            torch.save({**state, "step": step}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
    trained: Finder = network
    return trained


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, nargs="*", help="folders that hold a lines.tsv")
    parser.add_argument("--fonts", type=Path, required=True, help="a folder of handwriting fonts")
    parser.add_argument("--print-fonts", type=Path, required=True, help="a folder of printing fonts")
    parser.add_argument("--from", dest="earlier", type=Path, help="an exported finder to go on from")
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True, help="the ONNX file to write")
    parser.add_argument("--length", type=float, default=1, help="scales the number of steps")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    fonts, print_fonts = (
        sorted(file for file in folder.rglob("*") if file.suffix in FONT_SUFFIXES)
        for folder in (options.fonts, options.print_fonts)
    )
    stock = make_stock(options.sources, fonts, print_fonts, np.random.default_rng(options.seed))
    steps = max(1, round(options.length * (FURTHER_STEPS if options.earlier else STEPS)))
    export(train(stock, steps, options.seed, options.checkpoint, options.earlier), options.out)


if __name__ == "__main__":
    main()

"""Converts one source of handwriting from its published layout."""

import argparse
from pathlib import Path

from .csafe import csafe
from .labelled import copiste, dhsd
from .stacks import write_stacks

_MODEL = Path(__file__).resolve().parents[2] / "resources" / "models" / "recogniser.onnx"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m convert", description=__doc__)
    parser.add_argument("source", choices=["copiste", "dhsd", "csafe"])
    parser.add_argument("published", type=Path, help="the folder as it was cloned or unpacked")
    parser.add_argument("handwriting", type=Path, help="gets a folder named after the source")
    parser.add_argument("--passage", type=Path, help="for csafe: a text file of the London letter")
    arguments = parser.parse_args()
    if (arguments.source == "csafe") != bool(arguments.passage):
        parser.error("--passage is needed for csafe, and only for it")
    try:
        if arguments.passage:
            stacks = csafe(arguments.published, arguments.passage.read_text("utf8"), _MODEL)
        else:
            stacks = {"copiste": copiste, "dhsd": dhsd}[arguments.source](arguments.published)
        count = write_stacks(stacks, arguments.handwriting / arguments.source)
    except OSError as error:
        raise SystemExit(str(error)) from error
    if not count:
        raise SystemExit(
            f"{arguments.published} holds no lines of {arguments.source}: see training/README.md"
        )
    print(f"{count} lines are in {arguments.handwriting / arguments.source}")


main()

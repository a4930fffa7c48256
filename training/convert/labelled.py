"""The sources that come with each line's place and text."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import cv2
import numpy as np

from .stacks import Stack, cut_out, read_grey

_COPISTE_SCALE = 0.5


def copiste(clone: Path) -> Iterator[Stack]:
    """A scan of each page, and an ALTO file with an outline round each of its lines."""
    scans = {scan.stem: scan for scan in clone.rglob("*.jpg")}
    for alto in sorted(clone.glob("alto/*.xml")):
        if alto.stem not in scans:
            print(f"{alto.name} has no scan, and is left out")
            continue
        page, root, lines = read_grey(scans[alto.stem], _COPISTE_SCALE), ElementTree.parse(alto), []
        scale = page.shape[1] / float(next(root.iterfind(".//{*}Page")).attrib["WIDTH"])
        for line in root.iterfind(".//{*}TextLine"):
            text = " ".join(string.get("CONTENT", "") for string in line.iterfind("{*}String"))
            outline = line.find("{*}Shape/{*}Polygon")
            # The form's own printed name is transcribed too.
            if outline is None or not text.strip() or "wikitexte" in text:
                continue
            points = np.array(outline.attrib["POINTS"].split(), float).reshape(-1, 2) * scale
            inside = cv2.fillPoly(np.zeros_like(page), [points.round().astype(np.int32)], 1)
            # The outlines hug the ink so closely that they clip it.
            lines.append((cut_out(page, cv2.dilate(inside, np.ones((9, 13), np.uint8)) > 0), text))
        yield Stack(alto.stem, re.sub(r"_\d$", "", alto.stem), lines)


def dhsd(clone: Path) -> Iterator[Stack]:
    """An image of each place name, listed in `data.csv`."""
    by_writer = defaultdict(list)
    with (clone / "data.csv").open(encoding="utf-8-sig", newline="") as table:
        for row in csv.DictReader(table):
            by_writer[row["writer_id"]].append(row)
    for writer, rows in by_writer.items():
        yield Stack(
            f"writer-{writer}", writer, [(read_grey(clone / row["file_name"]), row["text"]) for row in rows]
        )

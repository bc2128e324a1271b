"""Corrupt a copy of a GGUF file's header at random. Each try must be read or refused under a memory cap (Linux)."""

import argparse
import random
import re
import resource
import shutil
import struct
import tempfile
import time
from collections import Counter
from pathlib import Path

import psutil

from lakelm.errors import Error
from lakelm.formats.gguf.header import read_header
from lakelm.formats.source import open_source
from lakelm.formats.tokenizer import Tokenizer

NUMBERS = (0, 1, 2, 3, 9, 255, 4096, 65_536, 3_999_999, 2**31 - 1, 2**32 - 1, 2**63, 2**64 - 1, 0x7FC00000, 0x7F800000)


def spoilt(header: bytes, fields: list[int], draw: random.Random) -> bytearray:
    data = bytearray(header)
    for _ in range(draw.randint(1, 3)):
        at = draw.choice(fields) + draw.choice((0, 4, 4, 8, 12, 20, 24)) if draw.random() < 0.8 else None
        at = min(draw.randrange(len(data)) if at is None else at, len(data) - 8)
        patch = struct.pack("<Q", draw.choice(NUMBERS)) if draw.random() < 0.7 else draw.randbytes(8)
        size = draw.choice((1, 4, 8))
        data[at : at + size] = patch[:size]
    return data


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--tries", type=int, default=2000)
    parser.add_argument("--megabytes", type=int, default=300, help="of address space, beyond what one sound read needs")
    arguments = parser.parse_args()
    sound = read_header(arguments.file)
    with arguments.file.open("rb") as file:
        header = file.read(min(tensor.offset for tensor in sound.tensors.values()))
    # Types, counts, shapes and offsets follow the names.
    names = "|".join(map(re.escape, (*sound.metadata.values, *list(sound.tensors)[:20])))
    fields = [4, *(match.end() for match in re.finditer(names.encode(), header))]
    outcomes, slowest, draw = Counter[str](), 0.0, random.Random(0)
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copyfile(arguments.file, Path(scratch) / "spoilt.gguf"))
        for index in range(arguments.tries + 1):
            with copy.open("r+b") as file:
                file.write(spoilt(header, fields, draw) if index else header)
            start = time.process_time()
            try:
                model = open_source(copy)
                model.tensors()
                Tokenizer(model.write_descriptions(Path(scratch))).encode("A lake, 湖.", add_special_tokens=True)
                outcomes["read"] += bool(index)
            except Error:
                outcomes["refused"] += 1
            slowest = max(slowest, time.process_time() - start)
            if not index:
                cap = psutil.Process().memory_info().vms + arguments.megabytes * 10**6
                resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    print(f"{outcomes['read']} read, {outcomes['refused']} refused; the slowest took {slowest:.2f} s of CPU time")


if __name__ == "__main__":
    main()

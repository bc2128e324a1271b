"""A CSV file that grows a row at a time, so that a crash loses nothing."""

import csv
from collections.abc import Sequence
from pathlib import Path

from lakelm.errors import UsageError, writing_to


class CsvLog:
    def __init__(self, path: Path, columns: Sequence[str]) -> None:
        self.path = path
        #: Below the header, earlier runs' included.
        self.rows = -1
        if not path.is_file() or not path.stat().st_size:
            self.append(columns)
            return
        with writing_to(path), path.open(encoding="utf-8-sig", errors="replace") as file:
            if file.readline(1000).strip() != ",".join(columns):
                raise UsageError(f"{path} holds something else, so it is left alone. Move it, or name another --csv.")
            self.rows = sum(1 for line in file if line.strip())

    def append(self, cells: Sequence[object]) -> None:
        # A spreadsheet would run text that starts like a formula.
        safe = [f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell for cell in cells]
        with writing_to(self.path), self.path.open("a", encoding="utf-8", newline="") as file:
            csv.writer(file).writerow(safe)
        self.rows += 1

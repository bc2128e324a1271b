"""A CSV file that grows a row at a time, so that a crash loses nothing."""

import codecs
import csv
import io
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from lakelm.checkpoint.files import MAX_TEXT_BYTES
from lakelm.errors import UsageError, writing_to

_WIDE = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class CsvLog:
    """A spreadsheet may have saved the file since. New rows follow its encoding, separators and line ends."""

    def __init__(self, path: Path, columns: Sequence[str]) -> None:
        self.path = path
        #: Below the header, earlier runs' included.
        self.rows = -1
        self._encoding, self._delimiter, self._point, self._line_end = "utf-8", ",", ".", "\r\n"
        self._unended = False
        with writing_to(path):
            if path.is_file() and (text := self._read()).strip():
                self._adopt(text, list(columns))
            else:
                self.append(columns)

    def append(self, cells: Sequence[object]) -> None:
        with writing_to(self.path), self.path.open("a", encoding=self._encoding, errors="replace", newline="") as file:
            file.write(self._line_end * self._unended)
            csv.writer(file, delimiter=self._delimiter, lineterminator=self._line_end).writerow(map(self._cell, cells))
        self.rows, self._unended = self.rows + 1, False

    def _cell(self, cell: object) -> object:
        if isinstance(cell, float):
            return str(cell).replace(".", self._point)
        # A spreadsheet would run text that starts like a formula.
        return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell

    def _read(self) -> str:
        with self.path.open("rb") as file:
            data = file.read(MAX_TEXT_BYTES)
        self._encoding = _WIDE.get(data[:2], "utf-8")
        return data.decode(self._encoding, errors="replace").removeprefix("\ufeff")

    def _adopt(self, text: str, columns: list[str]) -> None:
        for delimiter in ",;\t":
            with suppress(csv.Error):
                rows = (row for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter) if any(row))
                # The user may have added columns at the right.
                if [cell.strip() for cell in next(rows, [])[: len(columns)]] == columns:
                    below = list(rows)
                    break
        else:
            raise UsageError(f"{self.path} holds something else, so it is left alone. Move it, or name another --csv.")
        self.rows, self._delimiter, self._unended = len(below), delimiter, not text.endswith(("\r", "\n"))
        if end := re.search(r"\r\n|\r|\n", text):
            self._line_end = end[0]
        if any(re.fullmatch(r"(0|\d{4,}),\d+|\d+,(\d{1,2}|\d{4,})", cell) for row in below for cell in row):
            self._point = ","  # three digits after it could be thousands

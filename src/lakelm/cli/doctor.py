"""`lakelm doctor`."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from lakelm.cli.common import output_options, write_json, write_row
from lakelm.errors import Error, writing_to
from lakelm.feedback import note

_MARKS = {"ok": "ok", "note": "--", "problem": "!!"}
_COLUMNS = ("<3", "<14", "")


@click.command()
@click.option(
    "--report",
    is_flag=False,
    flag_value="lakelm-report.json",
    metavar="[FILE]",
    help="Test every device, and write what a bug report needs (to lakelm-report.json).",
)
@output_options
def doctor(report: str | None, as_json: bool) -> None:
    """Check this machine's devices, drivers and packages, and say how to mend them."""
    from lakelm.checkpoint.files import write_atomically
    from lakelm.diagnostics.doctor import SELF_TEST, anonymous, examine

    findings = []
    for finding in examine(every_device=report is not None):
        findings.append(finding)
        if not as_json:
            write_row((_MARKS[finding.status], finding.topic, finding.detail), _COLUMNS)
            if finding.fix:
                write_row(("", "", finding.fix), _COLUMNS)
    works = any(finding.topic == SELF_TEST and finding.status == "ok" for finding in findings)
    facts = {"ok": works, "findings": [asdict(finding) | {"detail": anonymous(finding.detail)} for finding in findings]}
    if as_json:
        write_json(facts)
    if report is not None:
        with writing_to(Path(report)):
            write_atomically(Path(report), (json.dumps(facts, indent=2) + "\n").encode())
        note(f"Wrote {report}. It holds no names, paths or prompts of yours.")
    if not works:
        raise Error("No device works. Each finding above has its fix.")

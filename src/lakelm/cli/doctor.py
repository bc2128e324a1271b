"""The command `lakelm doctor`, which prints the findings of diagnostics/doctor.py and can save them as a report."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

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
    help="Test every device against the CPU, for a few minutes, and write the results (to lakelm-report.json).",
)
@output_options
def doctor(report: str | None, as_json: bool) -> None:
    """Check this machine's devices, drivers and packages, and say how to mend them."""
    from lakelm.diagnostics.doctor import examine
    from lakelm.diagnostics.hardware_test import anonymous
    from lakelm.system.files import write_atomically
    from lakelm.system.machine import SELF_TEST

    facts: dict[str, Any] = {"ok": False, "complete": False, "findings": []}

    def save() -> None:
        """Write the report so far. This follows every finding, since a bad driver can stop the whole machine."""
        if report is not None:
            with writing_to(Path(report)):
                write_atomically(Path(report), (json.dumps(facts, indent=2) + "\n").encode())

    save()
    for finding in examine(every_device=report is not None):
        facts["ok"] |= finding.topic == SELF_TEST and finding.status == "ok"
        texts = {"detail": anonymous(finding.detail), "fix": finding.fix and anonymous(finding.fix)}
        facts["findings"].append(asdict(finding) | texts)
        save()
        if not as_json:
            write_row((_MARKS[finding.status], finding.topic, finding.detail), _COLUMNS)
            if finding.fix:
                write_row(("", "", finding.fix), _COLUMNS)
    facts["complete"] = True
    save()
    if as_json:
        write_json(facts)
    if report is not None:
        failed = sum(item["topic"] == SELF_TEST and item["status"] == "problem" for item in facts["findings"])
        verdict = f"{failed} of the tests failed: attach it to a bug report" if failed else "No test failed"
        note(f"Wrote {report}, which holds no names, paths or prompts of yours. {verdict}.")
    if not facts["ok"]:
        raise Error("No device works. Each finding above has its fix.")

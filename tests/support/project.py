"""Where the project and the tests' files lie."""

import os
from pathlib import Path

PROJECT = Path(__file__).parents[2]
#: What earlier releases wrote.
STORED = PROJECT / "tests" / "stored"
#: Other tools' environments, sources and exports, which are made on first use.
WORK = Path(os.environ.get("LAKELM_PEERS") or PROJECT / "build" / "benchmarks")

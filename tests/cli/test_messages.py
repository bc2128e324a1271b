"""What lakelm tells its users: warnings, the causes of errors, and progress."""

import logging

import pytest
from doubles import load

from lakelm.convert.quality.grades import Quality
from lakelm.errors import summary
from lakelm.feedback import note, progress, warn


def test_warnings_outlast_the_level_that_silences_notes(capsys, caplog):
    caplog.set_level(logging.WARNING, "lakelm")
    with progress("Converting"):
        note("Chose int8.")
        warn("The NPU failed.")
    assert capsys.readouterr().err == "Warning: The NPU failed.\n"


@pytest.mark.parametrize(
    ("message", "gist"),
    [
        (
            "Exception from src/core.cpp:109:\nCheck 'false' failed at src/program_builder.cpp:185:\n"
            "[GPU] ProgramBuilder build failed!\nException from src/primitive.h:58:\n[GPU] No kernel for f4e2m1.\n\n",
            "[GPU] ProgramBuilder build failed: [GPU] No kernel for f4e2m1",
        ),
        ("[GPU] ProgramBuilder build failed!\nOut of registers", "[GPU] ProgramBuilder build failed: Out of registers"),
        ("Cannot compile:\nout of registers.", "Cannot compile: out of registers"),
        ("No such key.\nSee the manual.", "No such key"),
        ("", "RuntimeError"),
    ],
)
def test_another_librarys_error_keeps_its_cause(message, gist):
    assert summary(RuntimeError(message)) == gist


def test_compiling_is_told_in_a_users_words_and_only_once(llama, home, capsys):
    def compile_lines():
        with load(llama, "npu-sim") as model:
            model.generate("Hi", max_new_tokens=2)
        return [line for line in capsys.readouterr().err.splitlines() if line.startswith(("Compiling", "Checking"))]

    first = compile_lines()
    assert any(line.endswith("to write answers...") for line in first)
    assert not any("steps of" in line or "output head" in line for line in first)
    assert compile_lines() == []


def test_a_grade_does_not_contradict_its_figure():
    assert str(Quality(0.01, 0.93, 100)) == "very good: it picks the original's next token 93% of the time (KL 0.010)"


@pytest.mark.parametrize("missing", ["torch", "transformers"])
@pytest.mark.slow
def test_a_script_without_pytorch_is_told_which_extra_to_install(cli, tmp_path, missing):
    script = f"import sys\nsys.modules['{missing}'] = None\nfrom ipex_llm.transformers import AutoModelForCausalLM\n"
    (tmp_path / "script.py").write_text(script)
    assert "lakelm's `compat` extra" in cli("compat", tmp_path / "script.py", code=1).stderr

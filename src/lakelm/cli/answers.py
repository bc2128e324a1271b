"""Showing answers: the text on standard output, a closing line on standard error."""

from collections.abc import Sequence
from typing import Any

from lakelm.api import Result, Stream
from lakelm.checkpoint.prompts import Prompt
from lakelm.cli.common import write, write_json
from lakelm.errors import Error
from lakelm.feedback import note
from lakelm.runner import Runner


class Printer:
    def __init__(self, runner: Runner, *, as_json: bool) -> None:
        self._runner = runner
        self._as_json = as_json

    def answer_all(self, prompts: Sequence[Prompt], **options: Any) -> None:
        """All run at once; each is shown in its turn."""
        requests = [self._runner.request(prompt, **options) for prompt in prompts]
        for index, stream in enumerate([Stream(self._runner, request) for request in requests]):
            if index and not self._as_json:
                write("\n")
            self.show(stream)

    def show(self, stream: Stream, *, survive_interrupt: bool = False) -> Result:
        last = ""
        try:
            for last in stream:
                if not self._as_json:
                    write(last)
        except KeyboardInterrupt:
            stream.cancel()
            if not survive_interrupt:
                raise
        except Error as error:
            if self._as_json and error.text:
                write_json({"text": error.text, "error": str(error), "device": self._runner.device})
            raise
        finally:
            if not self._as_json and last and not last.endswith("\n"):
                write("\n")
        self._close(stream.result)
        return stream.result

    def _close(self, result: Result) -> None:
        runner, metrics = self._runner, result.metrics
        if self._as_json:
            write_json(
                {
                    "text": result.text,
                    "token_ids": result.token_ids,
                    "finish_reason": result.finish_reason,
                    "device": runner.device,
                    "backend": runner.backend,
                    "prompt_tokens": metrics.prompt_tokens,
                    "ttft_ms": round(metrics.ttft_ms, 3),
                    "tpot_ms": round(metrics.tpot_ms, 3),
                }
            )
        parts = [runner.device, runner.weights, f"first token {metrics.ttft_ms:.0f} ms"]
        if metrics.tpot_ms:
            parts.append(f"{1000 / metrics.tpot_ms:.1f} tokens/s")
        if result.finish_reason == "cancelled":
            parts.append("interrupted")
        elif result.finish_reason == "length":
            full = metrics.prompt_tokens + len(result.token_ids) >= runner.context
            parts.append(f"the context of {runner.context} is full" if full else "cut at the token limit")
        note(f"[{', '.join(parts)}]")

"""Showing answers: the text on standard output, a closing line on standard error."""

from collections.abc import Mapping, Sequence
from typing import Any

from lakelm.api import Result, Stream
from lakelm.chat.messages import Reasoning, Text
from lakelm.chat.output_parser import OutputParser
from lakelm.checkpoint.prompts import Prompt
from lakelm.cli.common import write, write_json
from lakelm.engine.results import FinishReason
from lakelm.errors import Error
from lakelm.feedback import note
from lakelm.runner import Runner


class _Reply:
    """A thought stands between think tags, whatever the model's own markers are, and is dim in a terminal."""

    def __init__(self, parser: OutputParser | None) -> None:
        self._parser, self._thinking, self._last = parser, False, "\n"

    def add(self, piece: str, finish_reason: FinishReason | None = None) -> None:
        for event in self._parser.feed(piece, finish_reason) if self._parser else [Text(piece)]:
            if isinstance(event, Text | Reasoning) and event.text:
                if (thinking := isinstance(event, Reasoning)) != self._thinking:
                    write("<think>\n" if thinking else "\n</think>\n\n", dim=True)
                write(event.text, dim=thinking)
                self._thinking, self._last = thinking, event.text

    def finish(self) -> None:
        self.add("", "stop")
        if not self._last.endswith("\n"):
            write("\n")


class Printer:
    def __init__(self, runner: Runner, *, as_json: bool) -> None:
        self._runner = runner
        self._as_json = as_json

    def answer_all(self, prompts: Sequence[Prompt], raw: bool, schema: Any, options: Mapping[str, Any]) -> None:
        """All run at once; each is shown in its turn."""
        runner = self._runner
        requests = [runner.prepare(prompt, {**options, "raw": raw, "schema": schema}) for prompt in prompts]
        for index, (stream, parser) in enumerate(
            [(Stream(runner, (r, p)), p.parser() if p else None) for r, p in requests]
        ):
            if index and not self._as_json:
                write("\n")
            self.show(stream, parser)

    def show(self, stream: Stream, parser: OutputParser | None, *, survive_interrupt: bool = False) -> Result:
        reply = _Reply(parser)
        try:
            for piece in stream:
                if not self._as_json:
                    reply.add(piece)
        except KeyboardInterrupt:
            stream.cancel()
            if not survive_interrupt:
                raise
        except Error as error:
            if self._as_json and error.text:
                write_json({"text": error.text, "error": str(error), "device": self._runner.device})
            raise
        finally:
            if not self._as_json:
                reply.finish()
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

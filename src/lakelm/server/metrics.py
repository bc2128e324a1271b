"""What /metrics reports."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

from lakelm.engine.results import Result

_SECONDS = (0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        self.responses = Counter(
            "lakelm_responses", "Responses by route and status", ["route", "status"], registry=registry
        )
        self.in_flight = Gauge("lakelm_requests_in_flight", "Requests that are running or waiting", registry=registry)
        self.loaded = Gauge("lakelm_models_loaded", "Models in memory", registry=registry)
        self._tokens = Counter("lakelm_tokens", "Prompt, cached and generated tokens", ["kind"], registry=registry)
        self._first = Histogram(
            "lakelm_first_token_seconds", "Time to the first token", buckets=_SECONDS, registry=registry
        )
        self._later = Histogram("lakelm_token_seconds", "An answer's time a token", buckets=_SECONDS, registry=registry)

    def count(self, result: Result) -> None:
        self._tokens.labels("prompt").inc(result.metrics.prompt_tokens)
        self._tokens.labels("cached").inc(result.metrics.cached_tokens)
        self._tokens.labels("generated").inc(sum(len(answer.token_ids) for answer in result.candidates))
        self._first.observe(result.metrics.ttft_ms / 1000)
        if result.metrics.tpot_ms:
            self._later.observe(result.metrics.tpot_ms / 1000)

"""The NPU's backend, which runs graphs of fixed shapes, and the support for the NPU plugin's own LLM pipeline."""

"""Drop-in modules for openvino-genai, intel-npu-acceleration-library and ipex-llm. See docs/migrating.md."""

"""The NPU's backend, which runs graphs of fixed shapes."""

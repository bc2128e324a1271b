"""The backends that run OpenVINO graphs, on the CPU, a GPU or an NPU."""

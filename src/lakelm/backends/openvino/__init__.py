"""The backends that run OpenVINO graphs."""

"""The CPU backend that runs on our own kernels. Nothing here imports OpenVINO."""

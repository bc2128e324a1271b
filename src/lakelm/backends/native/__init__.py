"""The CPU's backend on our own kernels. Nothing here loads OpenVINO."""

"""What the operating system says about this machine, its NPU driver and its memory."""

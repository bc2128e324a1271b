"""The measurements behind the commands `doctor`, `bench` and `check`."""

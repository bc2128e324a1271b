"""What `doctor`, `bench` and `check` do."""

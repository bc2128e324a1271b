"""The operating system: files, processes, memory, and what it says about the processor and the accelerators."""

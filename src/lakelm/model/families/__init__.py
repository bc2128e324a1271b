"""The families of models, as data, and reading a config into a spec."""

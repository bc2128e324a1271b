"""`--effort best`: quantizing against sample activations."""

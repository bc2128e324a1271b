"""The float model, run a layer at a time in NumPy. It holds one layer, and of its experts only one."""

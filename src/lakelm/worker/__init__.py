"""The process that runs native code, and the calls that cross its pipes."""

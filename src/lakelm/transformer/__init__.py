"""The decoder, described and written once for every backend."""

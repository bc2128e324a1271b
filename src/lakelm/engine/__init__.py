"""The decoding loop. It knows nothing about devices."""

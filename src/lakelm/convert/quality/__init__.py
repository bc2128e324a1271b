"""Measuring a converted model against its original."""

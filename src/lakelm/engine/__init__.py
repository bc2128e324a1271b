"""The engine, which schedules requests and decodes their tokens. It knows nothing about devices."""

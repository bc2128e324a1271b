"""Building, reading and reshaping OpenVINO graphs."""

"""From a checkpoint to a converted folder, one layer at a time."""

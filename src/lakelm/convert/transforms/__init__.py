"""Changes to the float weights that leave the outputs as they are."""

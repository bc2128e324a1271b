"""What a checkpoint's config and tensor names mean."""

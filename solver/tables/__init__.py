"""Solved results on disk: writing, finding, loading and checking them."""

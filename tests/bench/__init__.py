"""The speed targets, each as a ratio or a figure measured in one run: ``scripts/bench``."""

"""The compiled part of the whole-game solver."""

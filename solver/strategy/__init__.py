"""Whole ways to play: the card, what a strategy costs, and strategies against each other."""

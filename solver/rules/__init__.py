"""The rulebook: options, dice, positions, their notation, and what a total does."""

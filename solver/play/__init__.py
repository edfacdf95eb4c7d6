"""A game as a replay of events, and its record."""

"""Questions about one position or one score: what to keep, why, the odds, and who is winning."""

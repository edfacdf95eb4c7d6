"""One turn, solved exactly in integers."""

"""Answers to players' questions, as plain data."""

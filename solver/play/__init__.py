"""Keeping score.

An *event* is one thing that happens, such as a throw or a keep, and a *moment* is the state between
two events. An *entry* is the events of one turn, or one change of seats. A game's *history* is its
list of entries, and its *record* is that history with the text that is saved.
"""

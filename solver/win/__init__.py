"""The whole game: each player's chance to be the last one left.

Everywhere in this package, points and chances are in playing order with the mover first.
"""

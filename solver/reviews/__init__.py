"""Games that people played: the review of one game, and a season of several.

The name is plural because ``solver.review`` is the public function.
"""

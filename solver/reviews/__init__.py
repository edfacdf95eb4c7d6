"""Games that people played: ``Game``, the review of one game, and a season of several.

The name is plural because ``solver.review`` is the public function.
"""

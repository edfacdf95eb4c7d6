"""The whole game: each player's chance to be the last one left.

It is a stochastic game, solved by backward induction and policy iteration. ``sweep`` and
``rotations`` name the sources. Read the modules in this order.

    transitions   what each total does to the score
    outcomes      from the chances after a turn to the worth of each total
    best_play     the best turn for that worth
    sweep         the equation, and backward induction over the scores
    order         the list of those scores
    rotations     the few scores that depend on each other; ``passing`` has their equation
    equilibrium   the rare rotations in which a player must mix two ways of playing
    table         the solved chances, and a limit on their error in a duel
    grid, coarse  the same game on a few numbers of points, for tables that would be too large
    race          a rough estimate, for when there is no table
    fast/         ``outcomes`` and ``best_play`` again, compiled; a first reading can skip it

These words mean the same throughout.

    mover      the player whose turn it is, in seat 0
    victim     the next player, in seat 1, whom the mover's bonus hits
    points     what one player has left
    total      the sum of the dice at the end of a turn
    score      the points of all the living players, in playing order from the mover
    chances    each of those players' chance to win, in the same order
    worth      the mover's chance to win once the turn has ended on some total
    pass       a turn that changes nobody's points, such as a total of 30
    rotation   the scores that passes lead through: 5 9 2, then 9 2 5, then 2 5 9
    reply      one way to play one turn, at one score; a best reply is also called a best response
    residual   what the mover could still gain by a better reply; 0 in an equilibrium
"""

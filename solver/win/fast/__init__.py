"""The inner loops of the whole-game solver, compiled by numba. Nothing else imports numba.

The first two do the work of plain modules, for many scores at once, and are tested against them.

    replies    does the work of ``win/outcomes.py``, and is all that the solver calls
    kernel     does the work of ``win/best_play.py``
    mixing     does the arithmetic of ``win/equilibrium.py``
    layout     lists the states and throws of a turn in flat arrays, for the kernel
    lanes      gives numba vector instructions
    compiled   compiles a function and caches the result

Glossary

    batch     some scores that are solved together
    lane      one of the 16 places in a vector; each holds a figure for a different score
    cell      a number for a count and a sum of kept dice; keeping more dice adds their cell
    state     the throws left and a cell
    handful   the dice of a throw, or some of them
    slot      where the value of a handful's best keep is noted, for larger handfuls to read
    run       the handfuls of one state, side by side in the layout's arrays
    stamp     to write a value's cell in its last bits, so that a maximum says where it came from
    blur      the error that stamps put in a value, about 1e-13
"""

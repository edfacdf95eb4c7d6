from solver.win.order import rotations_by_sum, turned


def test_every_score_is_in_one_rotation():
    levels = list(rotations_by_sum(4, 3))
    assert (levels[2][0], sorted(levels[2][1].tolist())) == (6, [[1, 1, 3], [1, 2, 2]])
    for count, first_scores in rotations_by_sum(3, 4):
        rotations = [set(map(tuple, each)) for each in turned(first_scores).transpose(2, 0, 1)]
        assert sum(map(len, rotations)) == len(set().union(*rotations)) == count

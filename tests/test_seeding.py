from importlib import import_module

from hypothesis import given, settings
from hypothesis import strategies as st


def examples():
    tried = []

    @settings(max_examples=50)
    @given(st.lists(st.integers(0, 10**6), min_size=5, max_size=5))
    def collect(numbers):
        tried.append(numbers)

    collect()
    return tried


def test_the_examples_do_not_depend_on_the_modules_that_other_tests_loaded(tmp_path, monkeypatch):
    before = examples()
    (tmp_path / "loaded_later.py").write_text(f"CONSTANTS = {list(range(123_000, 123_500))}")
    monkeypatch.syspath_prepend(tmp_path)
    import_module("loaded_later")
    assert examples() == before

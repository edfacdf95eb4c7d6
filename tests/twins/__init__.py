"""Plain solvers that share no code with the fast ones. Tests and benchmarks compare with them."""

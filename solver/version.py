"""The program's version, which every citable result names."""

__version__ = "1.2.0"

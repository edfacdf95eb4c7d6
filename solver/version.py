"""The program's version, which every citable result names."""

__version__ = "1.5.0"

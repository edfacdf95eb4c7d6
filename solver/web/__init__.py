"""The page for phones: its static files in ``site/``, the data that it reads, and a server."""

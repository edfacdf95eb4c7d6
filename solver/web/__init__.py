"""The page for phones has its static files in ``site/``, the data that it reads, and a server."""

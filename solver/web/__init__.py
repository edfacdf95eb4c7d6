"""Building and serving the page for phones. The page's own code is in ``page/``."""

"""The web page and its server. They need the extra `web`."""

"""Results as text for people. Nothing here searches or prints."""

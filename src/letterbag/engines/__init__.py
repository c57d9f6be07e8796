"""The searches. Each kernel, X.pxi, lies beside its plain twin, X.py, and both give the same answers."""

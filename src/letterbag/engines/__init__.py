"""The searches. contract.py says what an engine answers; python/ and native/ give the same answers."""

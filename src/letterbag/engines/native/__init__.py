"""The native engine: searches over the packed trie in `kernels`, and their `bridge` to Python."""

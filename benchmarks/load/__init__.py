"""What the server's benchmarks share: one light client, and the two servers that it drives."""

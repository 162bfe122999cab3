"""Every game in researchers' tools: see `pettingzoo` and `openspiel`, each behind its extra."""

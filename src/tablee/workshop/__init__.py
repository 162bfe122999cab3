"""Editions: a game with a class's own words, pictures and house rules, as a zip and on paper.

Reading a zip and describing an edition need the standard library alone. What loads Pillow, NumPy
or Typst is reached through `jobs`, which a server runs in a worker.
"""

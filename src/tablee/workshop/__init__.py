"""Editions: a game with a class's own names, pictures and house rules, as a zip and on paper.

`edition`, `limits` and `print_choices` need only the standard library. The other modules load
Pillow, NumPy or Typst, so the server reaches them through `jobs`, in a worker.
"""

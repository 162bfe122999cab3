"""A class that plays from one code: its pupils, rounds and standings. It knows no HTTP or SQL."""

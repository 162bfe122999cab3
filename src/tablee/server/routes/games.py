"""A game as given options make it."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter

from tablee.core.descriptions import describe_game_with

router = APIRouter(tags=["server"])


@router.get("/api/games/{game}")
async def describe_one_game(game: str, options: str = "{}") -> dict[str, Any]:
    """With the seat counts that those options (JSON) allow, and what each piece then does."""
    return describe_game_with(game, options)

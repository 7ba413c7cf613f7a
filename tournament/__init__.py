"""Dreidel Tournament. What is exported here is the public Python interface."""

from tournament.core.errors import DreidelError
from tournament.core.game.engine import Game
from tournament.core.game.faces import Face
from tournament.core.model.settings import Rules

__all__ = ["DreidelError", "Face", "Game", "Rules"]

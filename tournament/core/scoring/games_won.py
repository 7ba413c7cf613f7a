"""A match of several games, of which only the number won is kept."""

from tournament.core.errors import DreidelError
from tournament.core.phrases import joined, phrase, plural
from tournament.core.scoring.base import Result, Scoring


class GamesWon(Scoring):
    key = "games"

    @property
    def needed(self) -> int:
        return self.settings.best_of // 2 + 1

    @property
    def walkover(self) -> int:
        return self.needed

    def check(self, result: Result) -> None:
        super().check(result)
        won = [score for score in result.scores if score is not None]
        one_winner = len(won) < 2 or won.count(self.needed) == 1
        if not one_winner or not all(0 <= games <= self.needed for games in won):
            raise self._refusal(f"A match cannot end {' to '.join(map(str, won))}.")
        if result.pot:
            raise self._refusal("A match has no pot.")

    def _read(self, text: str) -> int:
        if text not in map(str, range(self.needed + 1)):
            wrong = phrase("“{typed}” cannot be right.", typed=text[:20])
            raise self._refusal(wrong if text else "Blank is not zero.")
        return int(text)

    def _refusal(self, what: str) -> DreidelError:
        rule = plural(
            "In the best of {games} the winner has {count} game and the other fewer.",
            "In the best of {games} the winner has {count} games and the other fewer.",
            self.needed,
            games=self.settings.best_of,
        )
        # Translators: the letter A is typed as it is, in every language.
        remedy = phrase("Type the games won, like {won} and 1, or A for absent.", won=self.needed)
        return DreidelError(joined(" ", [what, rule, remedy]))

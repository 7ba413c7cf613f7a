"""Commands that need no file: replaying, simulating and planning."""

from typing import Annotated

import typer

from tournament.cli.options import AsJson, OfKind, Preset, Sets, chosen_settings
from tournament.cli.output import answer, columns, note
from tournament.core.game import engine, simulation
from tournament.core.model.settings import Settings, parse_settings
from tournament.core.planning import planner
from tournament.core.planning.tokens import with_more_tokens
from tournament.wording.plans import kit_text, more_tokens_text, plan_notes, plan_summary, slot_name

commands = typer.Typer()
Players = Annotated[int, typer.Option(metavar="N")]


@commands.command()
def replay(
    spins: str, players: Players, rules: Preset = None, sets: Sets = None, as_json: AsJson = False
) -> None:
    """Play given spins, such as GNHS."""
    played = engine.replay(_rules(sets, rules), players, spins)
    value = {key: getattr(played, key) for key in ("stacks", "pot", "out_on_spin", "turn", "over")}
    rows = zip(range(1, players + 1), played.stacks, played.out_on_spin, strict=True)
    ending = "The game is over." if played.over else f"Seat {played.turn} spins next."
    lines = columns(("Seat", "Tokens", "Out on spin"), rows, "")
    answer(as_json, value, [*lines, f"The pot holds {played.pot}. {ending}"])


@commands.command()
def simulate(
    players: Players,
    games: Annotated[int, typer.Option(metavar="N")],
    rules: Preset = None,
    sets: Sets = None,
    as_json: AsJson = False,
) -> None:
    """Play whole games by chance. They are timed only with --set minutes=M."""
    settings = _rules(sets, rules)
    minutes = settings.minutes if "minutes" in chosen_settings(sets) else 0
    odds = simulation.simulate(settings, players, games, minutes=minutes, seed=settings.random_seed)
    keys = ("games", "mean_spins", "win_share", "tie_share", "mean_out")
    lines = [
        f"{odds.games:,} games of {odds.mean_spins:,.1f} spins on average.",
        f"Wins by seat: {', '.join(f'{share:.1%}' for share in odds.win_share)}.",
        f"Tied: {odds.tie_share:.1%}. Out at the end: {odds.mean_out:.1f} on average.",
    ]
    answer(as_json, {key: getattr(odds, key) for key in keys}, lines)


@commands.command()
def plan(
    players: Players,
    time: Annotated[int, typer.Option(metavar="MINUTES")],
    kind: OfKind = None,
    rules: Preset = None,
    sets: Sets = None,
    as_json: AsJson = False,
) -> None:
    """Propose a format that fits the time."""
    chosen = parse_settings(chosen_settings(sets, rules, kind))
    found = planner.plan(players, time, chosen)
    settings = {**chosen, **found.settings}
    value = {
        key: getattr(found, key)
        for key in ("rounds", "total_minutes", "tables", "tokens", "dreidels")
    }
    if found.pace:
        value |= {"games": found.pace.games, "games_an_hour": found.pace.games_an_hour}
    if found.schedule:
        chips = [chips._asdict() for chips in found.schedule.chips]
        value |= {"chips": chips, "last_ante": found.schedule.last_ante}
    notes = plan_notes(found)
    if generous := with_more_tokens(found, players, chosen):
        each = generous.settings["tokens"]
        value["more_tokens"] = {"each": each, "tokens": generous.tokens}
        notes.append(f"{more_tokens_text(generous)} For that, add --set tokens={each}.")
    header = ("Round", "Starts", "Minutes", "Players", "Tables")
    rows = (
        (slot_name(slot), slot.start, slot.minutes, slot.players or "", slot.tables or "")
        for slot in found.timetable
    )
    lines = [
        plan_summary(found),
        *columns(header, rows, ""),
        kit_text(found),
        *notes,
        " ".join(f"--set {key}={str(value).lower()}" for key, value in settings.items()),
    ]
    answer(as_json, {"settings": settings, **value}, lines)


def _rules(sets: list[str] | None, preset: str | None) -> Settings:
    settings = Settings.resolve(chosen_settings(sets, preset))
    if settings.second_chance == "loan":
        note("Replays and simulations make no loans.")
    return settings

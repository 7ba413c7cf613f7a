"""The sound of a struck bell, as a WAV file's bytes. It matches the hall display's."""

import io
import math
import wave
from array import array
from functools import cache

_RATE = 22_050
_HERTZ = 659
_PARTIALS = ((1, 0.4, 2.6), (2, 0.2, 1.8), (2.76, 0.14, 1.2), (5.4, 0.06, 0.5))
"""Frequency ratio, loudness, and seconds to die away."""
_DIED_AWAY = 0.001
_RINGING_SECONDS = 1.8
_GAP_SECONDS = 0.6
_LEAD_SECONDS = 0.3
"""Of silence: a speaker that has dozed off loses the start of a sound."""
_LOUDEST = 32_000


@cache
def struck(strokes: int) -> bytes:
    stroke = [_level(sample / _RATE) for sample in range(round(_RINGING_SECONDS * _RATE))]
    starts = [round((_LEAD_SECONDS + n * _GAP_SECONDS) * _RATE) for n in range(strokes)]
    levels = [0.0] * (starts[-1] + len(stroke))
    for start in starts:
        for sample, level in enumerate(stroke, start):
            levels[sample] += level
    gain = _LOUDEST / max(map(abs, levels))
    return _as_wav(array("h", (round(level * gain) for level in levels)))


def _level(seconds: float) -> float:
    return sum(
        loudness * _DIED_AWAY ** (seconds / lasts) * math.sin(math.tau * _HERTZ * ratio * seconds)
        for ratio, loudness, lasts in _PARTIALS
    )


def _as_wav(samples: "array[int]") -> bytes:
    saved = io.BytesIO()
    with wave.open(saved, "wb") as sound:
        sound.setnchannels(1)
        sound.setsampwidth(samples.itemsize)
        sound.setframerate(_RATE)
        sound.writeframes(samples.tobytes())
    return saved.getvalue()

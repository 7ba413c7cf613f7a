// A synthesised bell. Browsers keep a page silent until someone has clicked on it.

const audio = new AudioContext();
// The partials of a struck bell: frequency ratio, loudness, seconds to die away.
const PARTIALS = [[1, 0.4, 2.6], [2, 0.2, 1.8], [2.76, 0.14, 1.2], [5.4, 0.06, 0.5]];

export function offerSound(notice) {
  const update = () => (notice.hidden = audio.state === "running");
  audio.addEventListener("statechange", update);
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => audio.resume());
  update();
}

export function chime() {
  strike(1047, 0);
}

export function ring() {
  for (const delay of [0, 0.6, 1.2]) strike(659, delay);
}

function strike(pitch, delay) {
  if (audio.state !== "running") return; // Or it would be saved up, and ring at the first click.
  const start = audio.currentTime + delay;
  for (const [ratio, loudness, seconds] of PARTIALS) {
    const tone = new OscillatorNode(audio, { frequency: pitch * ratio });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(loudness, start);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

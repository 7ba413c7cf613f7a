// The connection to the laptop: its data, and its time.

const JITTER_MS = 250;
const PROJECTOR = { patience: 3000, rest: () => new Promise((resume) => setTimeout(resume, 300)) };
export const PHONE = { patience: 15_000, rest: restLikeAPhone };

let offset = 0;
let wakePhone = () => {};

/** The laptop's time. Counted from its last answer, so the viewer's own clock does not matter. */
export function serverNow() {
  return performance.now() + offset;
}

/** Cut a phone's rest short. */
export function askNow() {
  wakePhone();
}

/** Poll for ever, reporting each new state and whether the laptop answers. */
export async function follow(onState, onConnection, address = () => "state.json", pace = PROJECTOR) {
  let etag = "";
  for (;;) {
    const url = address();
    let state;
    try {
      const headers = { "If-None-Match": etag };
      const response = await fetch(url, { headers, signal: AbortSignal.timeout(pace.patience) });
      if (!response.ok && response.status !== 304) throw new Error(response.statusText);
      setTime(Date.parse(response.headers.get("Server-Time")));
      state = response.ok && (await response.json());
      etag = response.headers.get("ETag");
      onConnection(true);
    } catch {
      onConnection(false);
    }
    if (state) queueMicrotask(() => onState(state)); // A fault in drawing must not end the polling.
    if (url === address()) await pace.rest();
  }
}

/** 3 to 5 seconds, so that phones do not ask in step. A hidden page rests until it is seen again. */
function restLikeAPhone() {
  return new Promise((resume) => {
    const wake = () => {
      if (document.hidden) return;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", wake);
      resume();
    };
    const timer = setTimeout(wake, 3000 + 2000 * Math.random());
    document.addEventListener("visibilitychange", wake);
    wakePhone = wake;
  });
}

function setTime(time) {
  // A slow answer makes the laptop seem behind. Following each one would make the digits stutter.
  const drift = time - serverNow();
  if (drift > 0 || drift < -JITTER_MS) offset += drift;
}

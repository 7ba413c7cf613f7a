// The connection to the laptop: its data, and its time.

const POLL_MS = 300;
const PATIENCE_MS = 3000;
const JITTER_MS = 250;

let offset = 0;

/** The laptop's time. Counted from its last answer, so the viewer's own clock does not matter. */
export function serverNow() {
  return performance.now() + offset;
}

/** Poll for ever, reporting each new state and whether the laptop answers. */
export async function follow(onState, onConnection) {
  let etag = "";
  for (;;) {
    let state;
    try {
      const headers = { "If-None-Match": etag };
      const response = await fetch("state.json", { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
      if (!response.ok && response.status !== 304) throw new Error(response.statusText);
      setTime(Date.parse(response.headers.get("Server-Time")));
      state = response.ok && (await response.json());
      etag = response.headers.get("ETag");
      onConnection(true);
    } catch {
      onConnection(false);
    }
    if (state) queueMicrotask(() => onState(state)); // A fault in drawing must not end the polling.
    await new Promise((resume) => setTimeout(resume, POLL_MS));
  }
}

function setTime(time) {
  // A slow answer makes the laptop seem behind. Following each one would make the digits stutter.
  const drift = time - serverNow();
  if (drift > 0 || drift < -JITTER_MS) offset += drift;
}

/** How long the room rings after the last note, in seconds. */
export const ROOM_TAIL = 0.6;

/** The delays of the echoes in seconds, chosen so that they seldom fall together. */
const ECHOES = [0.0371, 0.0503, 0.0677, 0.0893];
const SECONDS_TO_FADE_60_DB = 1.1;
const WETNESS = 0.05;
/** Walls swallow high sounds first. */
const DAMPING = 0.4;

/** Adds a little reverberation, in place, and fades its end to silence. */
export function addRoom(samples: Float32Array, sampleRate: number): void {
  const dry = samples.slice();
  for (const delay of ECHOES) {
    const line = new Float32Array(Math.round(delay * sampleRate));
    const feedback = 0.001 ** (delay / SECONDS_TO_FADE_60_DB);
    let echo = 0;
    for (let at = 0, slot = 0; at < samples.length; at++) {
      echo = DAMPING * echo + (1 - DAMPING) * (line[slot] ?? 0);
      line[slot] = (dry[at] ?? 0) + feedback * echo;
      samples[at] = (samples[at] ?? 0) + WETNESS * echo;
      if (++slot === line.length) slot = 0;
    }
  }
  const fade = Math.floor((ROOM_TAIL / 2) * sampleRate);
  for (let left = 0; left < fade; left++) {
    const at = samples.length - 1 - left;
    samples[at] = ((samples[at] ?? 0) * left) / fade;
  }
}

// The time spent on a puzzle. It passes only while the page is in sight.

const TICK_MILLISECONDS = 500;
const LONGEST_TICK = 5; // in seconds; after a longer one the computer was asleep

export function timeOf(seconds) {
  const [hours, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = rest.map((part) => `${part}`.padStart(2, "0"));
  return hours > 0 ? [hours, ...padded].join(":") : `${rest[0]}:${padded[1]}`;
}

export class Clock {
  #face;
  #progress = null;
  #timer = null;
  #last = 0;

  constructor(face) {
    this.#face = face;
    document.addEventListener("visibilitychange", () => this.#tick(document.hidden));
  }

  /** Shows a puzzle's time, and adds to it from now on if it `runs`. */
  follow(progress, runs) {
    this.stop();
    this.#progress = progress;
    this.#last = performance.now();
    if (runs) this.#timer = setInterval(() => this.#tick(!document.hidden), TICK_MILLISECONDS);
    this.#show();
  }

  stop() {
    this.#tick(!document.hidden);
    clearInterval(this.#timer);
    this.#timer = null;
  }

  #tick(wasInSight) {
    if (this.#timer === null) return;
    const before = this.#last;
    this.#last = performance.now();
    if (wasInSight) this.#progress.add("seconds", Math.min(LONGEST_TICK, (this.#last - before) / 1000));
    this.#show();
  }

  #show() {
    this.#face.textContent = timeOf(this.#progress.tally.seconds);
  }
}

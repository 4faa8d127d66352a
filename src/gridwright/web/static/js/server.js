// Asking the server. Aborting a request ends its search.

import { el } from "./dom.js";
import { capitalized } from "./words.js";

const MOST_FILE_BYTES = 20e6;

/** An error whose message is meant for the user. */
export class Refusal extends Error {}

async function post(task, request, signal) {
  const response = await fetch(`/api/${task}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
    signal,
  }).catch((error) => {
    throw signal?.aborted ? error : new Refusal("The studio does not answer. Is it still running?");
  });
  if (response.ok) return response;
  const { error } = await response.json();
  throw new Refusal(capitalized(error) + (/[.?]$/.test(error) ? "" : "."));
}

export async function ask(task, request = {}, signal = undefined) {
  const reply = await (await post(task, request, signal)).json();
  signal?.throwIfAborted();
  return reply;
}

/** A line of questions of which only the latest matters. */
export class Latest {
  #controller;

  constructor() {
    // A browser may keep a page that was left, with its requests, for the Back button.
    addEventListener("pagehide", () => this.cancel());
  }

  ask(task, request) {
    this.cancel();
    this.#controller = new AbortController();
    return ask(task, request, this.#controller.signal);
  }

  cancel() {
    this.#controller?.abort();
  }
}

/** Wraps quick work, such as drawing: calls that come while it runs become one more run after it. */
export function coalesced(work) {
  let running = null;
  let again = false;
  const run = async () => {
    try {
      do {
        again = false;
        await work();
      } while (again);
    } finally {
      running = null;
    }
  };
  return () => {
    again = true;
    return (running ??= run());
  };
}

export async function download(request, name, task = "export", signal = undefined) {
  const href = URL.createObjectURL(await (await post(task, request, signal)).blob());
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file as the server takes it: in Base64. */
export function encoded(file) {
  if (file.size > MOST_FILE_BYTES)
    throw new Refusal(`The file is past the limit of ${MOST_FILE_BYTES / 1e6} MB.`);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result.split(";base64,")[1] ?? ""));
    reader.addEventListener("error", () => reject(new Refusal("The file cannot be read.")));
    reader.readAsDataURL(file);
  });
}

// Asking the server, with a bar to watch and a button to cancel by if that takes long.
import { part } from "./dom.js";

/**
 * A line of the server's answer; see `reply` in visit.go.
 * @typedef {object} Reply
 * @property {number} [done]
 * @property {number} [total]
 * @property {string} [error]
 * @property {string} [field]
 * @property {boolean} [stale]
 * @property {string} [now]
 * @property {string} [go]
 * @property {string} [download]
 * @property {string} [dropped]
 * @property {string} [report]
 * @property {string[]} [altered]
 * @property {string} [stopped]
 */

/** @typedef {Reply & {text?: string, url?: string, cancelled?: boolean}} Answer */

/** How long work may take, in milliseconds, before it is shown. */
const patience = 400;

/** @type {Set<AbortController>} */
const inHand = new Set();

const bar = part(HTMLElement, "#ui-busy");
const gauge = part(HTMLProgressElement, "progress", bar);

part(HTMLButtonElement, "button", bar).addEventListener("click", () => {
  for (const work of inHand) work.abort();
});

/** Puts the bar inside any open dialog, which would otherwise cover it. */
function showBar() {
  (document.querySelector("dialog[open]") ?? document.body).append(bar);
  bar.hidden = false;
}

/**
 * Never throws: a failure comes back as an `error`, in the page's words.
 * @param {string | URL} address
 * @param {BodyInit} [body] makes it a POST
 * @returns {Promise<Answer>}
 */
export async function ask(address, body) {
  const work = new AbortController();
  const waiting = setTimeout(showBar, patience);
  inHand.add(work);
  document.body.ariaBusy = "true";
  try {
    const response = await fetch(address, { method: body ? "POST" : "GET", body, headers: { "X-Delvepress": "page" }, signal: work.signal });
    if (response.headers.get("Content-Type") === "application/json") return await lastReply(response);
    const text = await response.text();
    return response.ok ? { text, url: response.url } : { error: text };
  } catch {
    return { cancelled: work.signal.aborted, error: document.body.dataset[work.signal.aborted ? "cancelled" : "gone"] };
  } finally {
    clearTimeout(waiting);
    inHand.delete(work);
    if (inHand.size === 0) {
      document.body.ariaBusy = null;
      document.body.append(bar);
      bar.hidden = true;
      gauge.removeAttribute("value");
    }
  }
}

/**
 * Follows the lines that tell of progress.
 * @param {Response} response
 * @returns {Promise<Reply>}
 */
async function lastReply(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  /** @type {Reply | null} */
  let last = null;
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (unread + chunk.value).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) {
      /** @type {Reply} */
      const reply = JSON.parse(line);
      if (reply.total) gauge.value = (reply.done ?? 0) / reply.total;
      else last = reply;
    }
  }
  if (!last) throw new Error("the answer was cut short");
  return last;
}

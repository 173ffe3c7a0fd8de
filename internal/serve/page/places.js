// The chosen entry: its mark on the map and in the key, and its tools. The address's # says which it is.
import { find, page, parse } from "./dom.js";
import { reveal } from "./viewer.js";
import { ask } from "./work.js";

export function chosenAnchor() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return ""; // typed wrongly by hand
  }
}

/** The entry of an anchor, and its places on the map. @param {string} anchor */
function partsOf(anchor) {
  const name = CSS.escape(anchor);
  return anchor ? [...page().querySelectorAll(`.key .entry[id="${name}"], .viewer [data-entry="${name}"]`)] : [];
}

/** @param {string[]} anchors */
export function markAltered(anchors) {
  for (const part of anchors.flatMap(partsOf)) part.classList.add("altered");
}

/** Asks early for the tools that `choose` will want. @param {string} anchor */
export function toolsOf(anchor) {
  return ask(`tools?${new URLSearchParams({ id: anchor })}`);
}

/**
 * @param {boolean} scrolls brings the entry to the top, and not just into view
 * @param {Promise<import("./work.js").Answer>} [coming] its tools, if they have been asked for
 */
export async function choose(scrolls, coming) {
  const anchor = chosenAnchor();
  const shown = page();
  const hasKey = shown.querySelector("[data-chapter]");
  const tools = anchor && hasKey ? parse((await (coming ?? toolsOf(anchor))).text ?? "") : null;
  if (anchor !== chosenAnchor() || shown !== page()) return;
  const was = find(HTMLElement, `.key .entry[id="${CSS.escape(anchor)}"]`)?.getBoundingClientRect().top;
  for (const old of shown.querySelectorAll(".tools, .unkeyed")) old.remove();
  for (const old of shown.querySelectorAll(".chosen")) old.classList.remove("chosen");
  if (!tools) return;
  const unkeyed = tools.querySelector(".entry");
  if (unkeyed) insertUnkeyed(unkeyed);
  for (const part of partsOf(anchor)) {
    part.classList.add("chosen");
    if (!(part instanceof HTMLElement)) continue;
    const form = tools.querySelector(".tools");
    if (form) (part.querySelector(":scope > .heading") ?? part.lastElementChild)?.after(form);
    if (scrolls || was === undefined) part.scrollIntoView({ block: "start" });
    else hasKey?.scrollBy(0, part.getBoundingClientRect().top - was); // the last one's tools have gone from above it
  }
  reveal();
}

/** Puts a hex that the book does not key among those that it does. @param {Element} entry */
function insertUnkeyed(entry) {
  entry.classList.add("unkeyed");
  const next = [...page().querySelectorAll(".key .place")].find((other) => other.id > entry.id);
  if (next) next.before(entry);
  else page().querySelector(".key .book")?.append(entry);
}

// Going from page to page without loading afresh, so that a map keeps its view and slow pages can be cancelled.
import { find, on, page, parse } from "./dom.js";
import { choose, chosenAnchor, toolsOf } from "./places.js";
import { blame, dismiss } from "./tell.js";
import { openViewer } from "./viewer.js";
import { ask } from "./work.js";

/** The address, without its #, of what is shown; and a count that tells the latest request from those it overtook. */
let shown = bare(location.href);
let asked = 0;

/** @param {string | URL} address */
function bare(address) {
  const url = new URL(address, location.href);
  return url.pathname + url.search;
}

/** @param {string} address */
function folderOf(address) {
  return new URL(".", new URL(address, location.href)).pathname;
}

function scroller() {
  return find(HTMLElement, ".key") ?? document.documentElement;
}

/** Notes how far down the page is, for the back button and a reload. */
function keepPlace() {
  if (shown === bare(location.href)) history.replaceState({ top: scroller().scrollTop }, "");
}

/** Changes the address of what is shown, which a form has made true already. @param {string} address */
export function readdress(address) {
  history.replaceState(history.state, "", address);
  shown = bare(address);
}

/** @param {string} html */
function replace(html) {
  const next = parse(html);
  const fresh = next.querySelector("#ui-page");
  const before = find(SVGSVGElement, "#ui-viewer");
  const across = document.querySelector(".contents");
  const [left, top] = [across?.scrollLeft ?? 0, across?.scrollTop ?? 0];
  if (fresh) page().replaceWith(fresh);
  document.title = next.title;
  shown = bare(location.href);
  document.querySelector(".contents")?.scrollTo(left, top);
  arrive(before);
}

/** @param {SVGSVGElement | null} before */
function arrive(before) {
  openViewer(before);
  document.querySelector(".contents [aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** The chosen entry's tools come from the folder as it is now, which a terminal or another tab may have changed. */
function isOutOfDate() {
  const tools = find(HTMLElement, ".tools");
  return tools !== null && tools.dataset.edition !== page().dataset.edition;
}

/** Has the book's tab lead back to where the referee was reading. */
function bookmark() {
  const key = `reading ${folderOf(location.href)}`;
  if (document.querySelector("[data-chapter]")) sessionStorage.setItem(key, location.href);
  const place = sessionStorage.getItem(key);
  if (place) document.querySelector("[data-resume]")?.setAttribute("href", place);
}

/**
 * Shows another page, or another entry of this one.
 * @param {string} address
 * @param {boolean} [scrolls] false for an entry that was clicked where it stands
 * @returns {Promise<import("./work.js").Answer>} with an error if the page could not be had
 */
export async function go(address, scrolls = true) {
  const url = new URL(address, location.href);
  const turn = ++asked;
  keepPlace();
  if (url.hash && bare(url) === shown) {
    if (url.href !== location.href) history.pushState(null, "", url);
  } else {
    const answer = await ask(url);
    if (turn !== asked) return {};
    if (answer.go) return go(answer.go);
    if (answer.text === undefined) return answer;
    history.pushState(null, "", answer.url + url.hash);
    replace(answer.text);
    scroller().scrollTop = 0;
  }
  bookmark();
  await choose(scrolls);
  if (turn === asked && isOutOfDate()) return refresh().then(() => ({}));
  if (turn === asked) (find(HTMLElement, ".entry.chosen") ?? find(HTMLElement, "#ui-main"))?.focus({ preventScroll: true });
  return {};
}

/** Shows the page again as it now stands, with its place, its open parts and its focus. */
export async function refresh(top = scroller().scrollTop) {
  const turn = ++asked;
  const focused = document.activeElement?.id;
  const open = [...page().querySelectorAll("details[id][open]")].map((details) => details.id);
  const tools = chosenAnchor() && document.querySelector("[data-chapter]") ? toolsOf(chosenAnchor()) : undefined;
  const answer = await ask(location.href);
  await tools;
  if (turn !== asked) return;
  if (answer.text === undefined) return blame(answer);
  const hasMoved = bare(answer.url ?? "") !== bare(location.href);
  if (hasMoved) history.replaceState(null, "", answer.url);
  replace(answer.text);
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  bookmark();
  await choose(false, tools);
  scroller().scrollTop = hasMoved ? 0 : top;
  if (document.querySelector("dialog[open]")) return;
  const again = focused ? find(HTMLElement, `[id="${CSS.escape(focused)}"]:not(:disabled)`) : null;
  (again ?? find(HTMLElement, ".entry.chosen") ?? find(HTMLElement, "#ui-main"))?.focus({ preventScroll: true });
}

/** Goes to the place that the history has, if it has one, or else to the chosen entry. */
async function resume() {
  /** @type {number | undefined} */
  const top = history.state?.top;
  if (bare(location.href) !== shown) {
    dismiss();
    await refresh(top ?? 0);
  }
  bookmark();
  await choose(top === undefined);
  if (top !== undefined) scroller().scrollTop = top;
}

on("click", Element, "a[href]", async (link, event) => {
  const isPlain = event.button === 0 && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!isPlain || event.defaultPrevented || link.matches("[target], [download]")) return;
  event.preventDefault();
  if (link.matches("[data-skip]")) return find(HTMLElement, "#ui-main")?.focus();
  if (!link.closest("#ui-report")) dismiss(); // whose own links are followed one after another
  const own = link.matches("[data-self]") ? link.closest(".entry")?.id : undefined;
  const answer = await go(own ? `#${own}` : link.getAttribute("href") ?? "", !own);
  if (answer.error && !answer.cancelled) blame(answer);
});

on("click", HTMLElement, ".key .place:not(.chosen)", (entry, event) => {
  if (!(event.target instanceof Element && event.target.closest("a, button")) && getSelection()?.isCollapsed) go(`#${entry.id}`, false);
});

history.scrollRestoration = "manual";
addEventListener("popstate", () => {
  find(HTMLDialogElement, "dialog[open]")?.close();
  resume();
});

// A browser limits how often the history may be written, so the place is noted only once the scrolling rests.
let resting = 0;
document.addEventListener("scroll", () => {
  clearTimeout(resting);
  resting = setTimeout(keepPlace, 200);
}, { capture: true, passive: true });

arrive(null);
document.fonts.ready.then(resume);

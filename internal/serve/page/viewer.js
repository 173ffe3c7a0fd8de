// Panning and zooming a map, by mouse, touch or keys.
import { find, on } from "./dom.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** The narrowest view, in squares, and how far a pointer may stray and still click, in pixels. */
const closest = 8;
const slip = 5;

/** @type {Map<number, DOMPoint>} */
const pointers = new Map();
let strayed = 0;

function viewer() {
  return find(SVGSVGElement, "#ui-viewer");
}

/** @param {SVGSVGElement} svg */
function wholeOf(svg) {
  const picture = svg.querySelector("image");
  return { x: 0, y: 0, width: picture?.width.baseVal.value ?? 1, height: picture?.height.baseVal.value ?? 1 };
}

/** @param {SVGSVGElement} svg */
function viewOf(svg) {
  const { x, y, width, height } = svg.viewBox.baseVal;
  return { x, y, width, height };
}

/** A view is kept for the tab, and for as long as its map keeps its size. @param {SVGSVGElement} svg */
function memoryOf(svg) {
  const whole = wholeOf(svg);
  return `view ${location.pathname} ${svg.dataset.name} ${whole.width} ${whole.height}`;
}

/**
 * Keeps the middle of the view on the map.
 * @param {SVGSVGElement} svg
 * @param {Box} view
 */
function look(svg, view) {
  const whole = wholeOf(svg);
  const x = Math.min(Math.max(view.x, -view.width / 2), whole.width - view.width / 2);
  const y = Math.min(Math.max(view.y, -view.height / 2), whole.height - view.height / 2);
  const box = `${x} ${y} ${view.width} ${view.height}`;
  svg.setAttribute("viewBox", box);
  sessionStorage.setItem(memoryOf(svg), box);
  sharpen(svg);
}

/** Asks for the larger picture once the smaller would be stretched. @param {SVGSVGElement} svg */
function sharpen(svg) {
  const picture = svg.querySelector("image");
  const whole = wholeOf(svg);
  const across = (svg.getScreenCTM()?.a ?? 0) * devicePixelRatio * Math.max(whole.width, whole.height);
  if (!picture || across < 2000 || picture.dataset.sharp) return;
  picture.dataset.sharp = "yes";
  change(picture, `${picture.dataset.plain}&sharp=yes`);
}

/**
 * Shows another picture only when it has come, so that the map never blinks.
 * @param {SVGImageElement} picture
 * @param {string} address
 */
async function change(picture, address) {
  const coming = new Image();
  coming.src = address;
  await coming.decode().catch(() => {}); // then it is missed in plain sight
  if (address.endsWith("&sharp=yes") || !picture.href.baseVal.startsWith(address)) picture.href.baseVal = address;
}

/**
 * @param {SVGSVGElement} svg
 * @param {number} factor over 1 to come closer
 * @param {DOMPoint} [onScreen] the point that stays still, if not the middle
 */
function zoom(svg, factor, onScreen) {
  const view = viewOf(svg);
  const whole = wholeOf(svg);
  const width = Math.min(Math.max(view.width / factor, closest), whole.width);
  const shrink = width / view.width;
  const still = onScreen?.matrixTransform(svg.getScreenCTM()?.inverse()) ?? { x: view.x + view.width / 2, y: view.y + view.height / 2 };
  const closer = { x: still.x - (still.x - view.x) * shrink, y: still.y - (still.y - view.y) * shrink, width, height: view.height * shrink };
  look(svg, width === whole.width && factor < 1 ? whole : closer);
}

/**
 * @param {SVGSVGElement} svg
 * @param {number} right in pixels
 * @param {number} down
 */
function pan(svg, right, down) {
  const view = viewOf(svg);
  const scale = svg.getScreenCTM()?.a ?? 1;
  look(svg, { ...view, x: view.x - right / scale, y: view.y - down / scale });
}

/**
 * Gives the page's map the view that it last had.
 * @param {SVGSVGElement | null} before the map of the page that this one has replaced
 */
export function openViewer(before) {
  const svg = viewer();
  const picture = svg?.querySelector("image");
  if (!svg || !picture) return;
  picture.dataset.plain = picture.href.baseVal;
  if (before && memoryOf(before) === memoryOf(svg)) {
    picture.href.baseVal = before.querySelector("image")?.href.baseVal ?? "";
    change(picture, picture.dataset.plain);
  }
  svg.setAttribute("viewBox", sessionStorage.getItem(memoryOf(svg)) ?? svg.getAttribute("viewBox") ?? "");
  sharpen(svg);
}

/** @param {Element} element */
function middleOf(element) {
  const box = element.getBoundingClientRect();
  return new DOMPoint(box.left + box.width / 2, box.top + box.height / 2);
}

/** The middle of the chosen place, if that is in view. @param {SVGSVGElement} svg */
function chosenOn(svg) {
  const spot = svg.querySelector(".chosen");
  const frame = svg.getBoundingClientRect();
  const at = spot ? middleOf(spot) : undefined;
  return at && at.x > frame.left && at.x < frame.right && at.y > frame.top && at.y < frame.bottom ? at : undefined;
}

/** Moves the map, if need be, to bring the chosen place into view. */
export function reveal() {
  const svg = viewer();
  const spot = svg?.querySelector(".chosen");
  if (!svg || !spot || chosenOn(svg)) return;
  pan(svg, middleOf(svg).x - middleOf(spot).x, middleOf(svg).y - middleOf(spot).y);
}

on("pointerdown", SVGSVGElement, "#ui-viewer", (_, event) => {
  if (event.button !== 0) return;
  if (event.isPrimary) pointers.clear();
  pointers.set(event.pointerId, new DOMPoint(event.clientX, event.clientY));
  strayed = 0;
});

document.addEventListener("pointermove", (event) => {
  const svg = viewer();
  const from = pointers.get(event.pointerId);
  if (!svg || !from) return;
  const to = new DOMPoint(event.clientX, event.clientY);
  const other = [...pointers.values()].find((point) => point !== from);
  pointers.set(event.pointerId, to);
  strayed += Math.hypot(to.x - from.x, to.y - from.y);
  if (strayed <= slip) return;
  svg.classList.add("dragged");
  if (other) zoom(svg, Math.hypot(to.x - other.x, to.y - other.y) / Math.max(Math.hypot(from.x - other.x, from.y - other.y), 1), other);
  else pan(svg, to.x - from.x, to.y - from.y);
});

for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
  document.addEventListener(name, (event) => {
    pointers.delete(event.pointerId);
    viewer()?.classList.remove("dragged");
  });
}

// The end of a drag is no click on the room under it.
document.addEventListener("click", (event) => {
  if (strayed <= slip || !(event.target instanceof Element && event.target.closest("#ui-viewer"))) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

on("dragstart", SVGSVGElement, "#ui-viewer", (_, event) => event.preventDefault());

document.addEventListener("wheel", (event) => {
  const svg = viewer();
  if (!svg || !(event.target instanceof Node && svg.contains(event.target))) return;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  zoom(svg, Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), new DOMPoint(event.clientX, event.clientY));
}, { passive: false });

/**
 * @param {SVGSVGElement} svg
 * @param {string} order a key, or a button's name
 * @returns {boolean} whether it is one for the map
 */
function obey(svg, order) {
  const step = 80;
  switch (order) {
    case "in": case "+": case "=": zoom(svg, 1.5, chosenOn(svg)); break;
    case "out": case "-": zoom(svg, 1 / 1.5); break;
    case "fit": case "0": look(svg, wholeOf(svg)); break;
    case "ArrowLeft": pan(svg, step, 0); break;
    case "ArrowRight": pan(svg, -step, 0); break;
    case "ArrowUp": pan(svg, 0, step); break;
    case "ArrowDown": pan(svg, 0, -step); break;
    default: return false;
  }
  return true;
}

on("keydown", SVGSVGElement, "#ui-viewer", (svg, event) => {
  if (!event.ctrlKey && !event.metaKey && !event.altKey && obey(svg, event.key)) event.preventDefault();
});

on("click", HTMLButtonElement, "[data-zoom]", (button) => {
  const svg = viewer();
  if (svg) obey(svg, button.dataset.zoom ?? "");
});

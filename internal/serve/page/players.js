// The players' view, which follows the referee's marks by itself.
import { find, page, parse } from "./dom.js";
import { openViewer } from "./viewer.js";

/** How often to look for a change, in milliseconds. */
const beat = 1500;

/** @param {string} address */
async function textOf(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

/** After a change it shows where the party was last marked, whichever map was picked before. */
async function follow() {
  try {
    if (await textOf("state") !== page().dataset.state) {
      const before = find(SVGSVGElement, "#ui-viewer");
      page().replaceWith(parse(await textOf("./")).querySelector("#ui-page") ?? page());
      history.replaceState(null, "", "./");
      openViewer(before);
    }
  } catch {
    // The last map stays on the screen until the server answers again.
  }
  setTimeout(follow, beat);
}

openViewer(null);
setTimeout(follow, beat);

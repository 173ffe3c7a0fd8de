// Sending forms, and the dialog that asks for a change's details.
import { fill, find, inputsOf, on, page, part } from "./dom.js";
import { go, readdress, refresh } from "./pages.js";
import { markAltered } from "./places.js";
import { blame, dismiss, forgetProblem, tell } from "./tell.js";
import { ask } from "./work.js";

const dialog = part(HTMLDialogElement, "#ui-dialog");

/** A second click before the first has been answered would only be told that it is stale. */
let isSending = false;

on("click", HTMLButtonElement, "[data-ask]", async (button) => {
  const answer = await ask(button.dataset.ask ?? "");
  if (answer.text === undefined) return blame(answer);
  forgetProblem();
  fill(dialog, answer.text);
  dialog.showModal();
});

on("click", HTMLButtonElement, "[data-close]", () => dialog.close());

on("submit", HTMLFormElement, "form:not([data-rolls])", async (form, event) => {
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  forgetProblem();
  const inputs = inputsOf(form, event.submitter);
  const action = form.getAttribute("action") ?? "";
  try {
    if (form.getAttribute("method") === "post") return await post(form, action, inputs, event.submitter);
    dismiss();
    const answer = await go(`${action}?${inputs}`);
    if (answer.error && !answer.cancelled) blame(answer, form.role === "search" ? null : form, event.submitter);
  } finally {
    isSending = false;
  }
});

/**
 * @param {HTMLFormElement} form
 * @param {string} action
 * @param {URLSearchParams} inputs
 * @param {HTMLElement | null} button
 */
async function post(form, action, inputs, button) {
  inputs.set("edition", page().dataset.edition ?? "");
  if (action === "change") inputs.set("chapter", find(HTMLElement, "[data-chapter]")?.dataset.chapter ?? "");
  const answer = await ask(action, inputs);
  if (answer.error) {
    if (answer.stale || answer.cancelled) await catchUp(form);
    if (answer.now !== undefined) part(HTMLInputElement, `[name=was-${answer.field}]`, form).value = answer.now;
    return blame(answer, form, button);
  }
  if (answer.stopped) return stop(answer.stopped);
  if (form.matches("[data-reloads]")) return location.reload();
  dialog.close();
  dismiss();
  if (action === "print") readdress(action); // the folder now has the choices
  if (answer.download) save(answer.download);
  if (answer.go) {
    const arrival = await go(answer.go);
    if (arrival.error) return blame(arrival);
  } else {
    await refresh();
  }
  if (answer.report) tell(answer.report);
  markAltered(answer.altered ?? []);
}

/** Shows the module as it now stands, and keeps a form that has been filled in. @param {HTMLFormElement} form */
async function catchUp(form) {
  await refresh();
  if (form.matches("[data-print]")) find(HTMLFormElement, "[data-print]")?.replaceWith(form);
}

/** @param {string} address */
function save(address) {
  const link = document.createElement("a");
  link.href = address;
  link.download = "";
  link.click();
}

/** @param {string} farewell */
function stop(farewell) {
  const line = document.createElement("p");
  line.className = "stopped";
  line.textContent = farewell;
  page().replaceChildren(line);
}

for (const name of /** @type {const} */ (["input", "change"])) {
  on(name, HTMLFormElement, "[data-print]", async (form) => {
    const inputs = inputsOf(form).toString();
    if (form.dataset.told === inputs || !inputsOf(form).has("only")) return;
    form.dataset.told = inputs;
    readdress(`print?${inputs}`);
    dismiss();
    const answer = await ask(`command?${inputs}`);
    if (form.dataset.told === inputs && answer.text) part(HTMLElement, "#ui-command").textContent = answer.text;
  });
}

// Undo and redo by their usual keys, wherever those are not for typing.
document.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.closest("input, textarea, dialog");
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  find(HTMLButtonElement, event.shiftKey ? "#ui-redo" : "#ui-undo")?.click();
});

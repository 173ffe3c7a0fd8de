// The order form, and the referee's own files. The address holds the whole order, so that a reload loses none of it.
import { fill, find, inputsOf, on, part } from "./dom.js";
import { readdress } from "./pages.js";
import { blame, forgetProblem } from "./tell.js";
import { ask } from "./work.js";

/** @param {HTMLFormElement} form */
function orderOf(form) {
  return new URLSearchParams([...inputsOf(form)].filter(([, value]) => value !== ""));
}

/** @param {HTMLFormElement} form */
function keepOrder(form) {
  if (form.isConnected) readdress(`order?${orderOf(form)}`);
}

/** Shows how the files are read with the order as it now stands. @param {HTMLFormElement} form */
async function readFiles(form) {
  const order = orderOf(form).toString();
  keepOrder(form);
  form.dataset.read = order;
  const answer = await ask(`readings?${order}`);
  if (form.dataset.read !== order) return;
  if (answer.text === undefined) return blame(answer, form);
  const focused = form.contains(document.activeElement) && document.activeElement?.getAttribute("name");
  fill(part(HTMLElement, "#ui-readings", form), answer.text);
  if (focused) find(HTMLElement, `#ui-readings [name="${CSS.escape(focused)}"]`, form)?.focus();
}

let typing = 0;
on("input", HTMLFormElement, "[data-order]", (form) => {
  clearTimeout(typing);
  typing = setTimeout(keepOrder, 300, form);
});

on("change", HTMLFormElement, "[data-order]", (form, event) => {
  keepOrder(form);
  const bearsOnFiles = event.target instanceof Element && event.target.matches("[name=rules], [name=lang], [name=encoding], [name^='use:']");
  if (bearsOnFiles && form.querySelector(".reading")) readFiles(form);
});

on("click", HTMLButtonElement, "[data-remove]", (button) => {
  const form = button.form;
  button.closest(".reading")?.remove();
  forgetProblem();
  if (form) readFiles(form);
  form?.querySelector("input[type=file]")?.closest("details")?.querySelector("summary")?.focus();
});

/**
 * @param {HTMLInputElement} chooser
 * @param {File[]} files
 * @param {boolean} [isStray] leaves it to the server to say what they are
 */
async function upload(chooser, files, isStray = false) {
  const { form, dataset } = chooser;
  const name = dataset.for ?? "";
  if (!form) return;
  forgetProblem();
  for (const file of files) {
    const answer = await ask(`${dataset.to}?${new URLSearchParams({ for: isStray ? "" : name, name: file.name })}`, new Blob([file]));
    if (answer.dropped) take(form, answer.field ?? name, answer.dropped);
    else blame({ ...answer, field: name }, form);
  }
  chooser.value = "";
  if (form.matches("[data-order]")) await readFiles(form);
}

/**
 * Adds a file to a form, in place of an earlier one of the same name.
 * @param {HTMLFormElement} form
 * @param {string} name of its input
 * @param {string} path
 */
function take(form, name, path) {
  const file = path.split("/").at(-1) ?? "";
  if (form.matches("[data-print]")) {
    part(HTMLInputElement, `[name=${name}]`, form).value = path;
    part(HTMLElement, "[data-chosen]", form).textContent = file;
    form.dispatchEvent(new Event("input", { bubbles: true }));
    return;
  }
  for (const old of form.querySelectorAll(`input[type=hidden][name=${name}]`)) {
    if (old.getAttribute("value")?.endsWith(`/${file}`)) (old.closest(".reading") ?? old).remove();
  }
  const input = document.createElement("input");
  Object.assign(input, { type: "hidden", name, value: path });
  part(HTMLElement, "#ui-readings", form).append(input);
}

on("change", HTMLInputElement, "input[data-for]", (chooser) => upload(chooser, [...chooser.files ?? []]));

on("dragenter", HTMLElement, ".drop", (zone) => zone.classList.add("over"));
on("dragleave", HTMLElement, ".drop", (zone, event) => {
  if (!(event.relatedTarget instanceof Node && zone.contains(event.relatedTarget))) zone.classList.remove("over");
});

// A file dropped anywhere on a form is taken, rather than shown by the browser in place of the page.
document.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  const files = [...event.dataTransfer?.files ?? []];
  if (files.length === 0) return;
  event.preventDefault();
  const aimed = event.target instanceof Element ? event.target.closest(".drop") : null;
  const zone = aimed ?? document.querySelector(".drop");
  zone?.classList.remove("over");
  zone?.closest("details")?.setAttribute("open", "");
  if (zone) upload(part(HTMLInputElement, "input[type=file]", zone), files, !aimed && zone.matches("[data-order] *"));
});

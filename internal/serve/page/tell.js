// Telling the referee what was done, and what went wrong.
import { fill, on, part } from "./dom.js";

const report = part(HTMLElement, "#ui-report");
const words = part(HTMLElement, "[role=status]", report);

on("click", HTMLButtonElement, "[data-dismiss]", dismiss);

export function dismiss() {
  report.hidden = true;
  words.replaceChildren();
}

/** @param {string} html */
export function tell(html) {
  report.hidden = false;
  fill(words, html);
}

/** @param {string} text */
function problem(text) {
  const line = document.createElement("p");
  line.className = "problem";
  line.id = "ui-problem";
  line.role = "alert";
  line.textContent = text.replace(/^\p{Ll}(?=\p{L}*:? )/u, (initial) => initial.toLocaleUpperCase()); // a word, and no file's name
  return line;
}

export function forgetProblem() {
  if (words.querySelector("#ui-problem")) dismiss();
  document.querySelector("#ui-problem")?.remove();
  for (const input of document.querySelectorAll("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-describedby");
  }
}

/**
 * Puts an error under the input that caused it, or else by the button that was pressed. What was typed is left alone.
 * @param {import("./work.js").Answer} answer
 * @param {HTMLFormElement | null} [form]
 * @param {Element | null} [button]
 */
export function blame(answer, form, button) {
  forgetProblem();
  const line = problem(answer.error ?? "");
  const input = form && answer.field ? inputCalled(form, answer.field) : null;
  if (input) {
    input.closest("details")?.setAttribute("open", "");
    input.closest(".field")?.append(line);
    input.setAttribute("aria-invalid", "true");
    input.setAttribute("aria-describedby", line.id);
    input.focus();
  } else if (form?.isConnected && form.dataset.tells !== "report") {
    (button?.closest("li") ?? form).append(line);
  } else {
    report.hidden = false;
    words.replaceChildren(line);
  }
  line.scrollIntoView({ block: "nearest" });
}

/**
 * Takes the nearest input to a recipe's key: "dungeon.villain" finds "dungeon.villain.name", and "without.0" finds "without".
 * @param {HTMLFormElement} form
 * @param {string} key
 */
function inputCalled(form, key) {
  const inputs = [...form.querySelectorAll(".field :is(input:not([type=hidden]), select, textarea)")].filter((input) => input instanceof HTMLElement);
  const nameOf = (/** @type {HTMLElement} */ input) => input.dataset.for ?? input.getAttribute("name") ?? "";
  const ending = key.split(".").at(-1);
  return inputs.find((input) => nameOf(input) === key)
    ?? inputs.find((input) => key.startsWith(`${nameOf(input)}.`) || nameOf(input).startsWith(`${key}.`))
    ?? inputs.find((input) => nameOf(input).split(".").at(-1) === ending);
}

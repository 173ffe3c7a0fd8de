// Rolling at the table. The server throws the dice.
import { fill, inputsOf, on, part } from "./dom.js";
import { blame, forgetProblem } from "./tell.js";
import { ask } from "./work.js";

on("click", HTMLButtonElement, "[data-die]", async (button) => {
  const answer = await ask(`throw?${new URLSearchParams({ dice: button.dataset.die ?? "" })}`);
  if (answer.text === undefined) return blame(answer);
  const roll = Number(answer.text);
  const table = button.closest(".grid, .entry");
  const rows = [...table?.querySelectorAll(table.matches(".grid") ? "tr[data-most]" : ":scope > .row") ?? []];
  const result = rows.find((row) => roll <= Number(row.getAttribute("data-most"))) ?? rows.at(-1);
  for (const row of rows) row.classList.toggle("rolled", row === result);
  result?.scrollIntoView({ block: "nearest" });
  button.previousElementSibling?.replaceChildren(answer.text);
});

on("submit", HTMLFormElement, "[data-rolls]", async (form, event) => {
  event.preventDefault();
  forgetProblem();
  const answer = await ask(`${form.getAttribute("action")}?${inputsOf(form)}`);
  const output = part(HTMLOutputElement, "output", form);
  if (answer.text === undefined) blame(answer, form);
  else if (form.dataset.rolls === "text") output.textContent = answer.text;
  else fill(output, answer.text);
});

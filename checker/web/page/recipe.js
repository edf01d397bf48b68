// Choosing a solution code without knowing the grammar. The recipe is the one state: the controls write it, and
// show as much of a typed one as they can.

import { ask } from "./backend.js";
import { choose } from "./checking.js";
import { button, byId, fill, optionsOf } from "./dom.js";
import { puzzleFields, update, watch, work } from "./work.js";

const TYPING_PAUSE = 350;
const chooser = byId("code-chooser", HTMLDetailsElement);
const reading = byId("reading", HTMLSelectElement);
const typed = byId("code-recipe", HTMLInputElement);
const words = [...chooser.querySelectorAll("input")].filter((input) => input.type === "checkbox");
/** Set while what is typed has not been taken yet, and must not be overwritten. */
let pause = 0;
const LINES = /** @type {const} */ (["rows", "columns"]);

/** @param {string} lines */
const togglesOf = (lines) => [...byId(`code-${lines}`).children];

function compose() {
  const places = LINES.map((lines) => {
    const numbers = togglesOf(lines).filter((toggle) => toggle.ariaPressed === "true");
    return numbers.length > 0 && `${lines} ${numbers.map((toggle) => toggle.textContent).join(",")}`;
  });
  const options = words.map((word) => word.checked && word.value);
  choose({ code: [reading.value, ...places, ...options].filter(Boolean).join(" ") });
}

function reflect() {
  const recipe = work.choices.code ?? "";
  if (!pause && typed.value.trim() !== recipe) typed.value = recipe;
  const starts = [...reading.options].map(({ value }) => value).filter((value) => `${recipe} `.startsWith(`${value} `));
  reading.value = starts.at(-1) ?? "";
  for (const lines of LINES) {
    const numbers = recipe.match(`\\b${lines}? ([0-9,]+)`)?.[1]?.split(",") ?? [];
    for (const toggle of togglesOf(lines)) toggle.ariaPressed = String(numbers.includes(toggle.textContent));
  }
  for (const word of words) word.checked = recipe.split(" ").includes(word.value);
  byId("usual-code").hidden = !recipe;
}

function layOut() {
  for (const lines of LINES) {
    const toggles = Array.from({ length: work.verdict?.[lines] ?? 0 }, (_, n) => {
      const toggle = button(`${n + 1}`, () => {
        toggle.ariaPressed = String(toggle.ariaPressed !== "true");
        compose();
      });
      return toggle;
    });
    fill(byId(`code-${lines}`), ...toggles);
  }
  reflect();
}

async function offerReadings() {
  if (!chooser.open || !work.verdict?.fingerprint) return;
  const answer = await ask("readings", puzzleFields());
  fill(reading, ...optionsOf({ "": "What this genre usually reads", ...("readings" in answer && answer.readings) }));
  reflect();
}

/** Beside the controls, since the code itself may be off the screen. @param {Verdict} result */
export function preview({ code, code_error: error }) {
  const text = error ?? (code == null ? "The code appears once the puzzle is solved." : `This gives ${code}`);
  fill(byId("code-preview"), text).className = error ? "error" : "quiet";
}

export function editCode() {
  update({ tab: "solver", view: null });
  chooser.open = true;
  reading.focus();
}

export function setUpRecipe() {
  watch(
    () => [work.text],
    () => Object.assign(chooser, { open: false }),
  );
  watch(() => [work.verdict?.rows, work.verdict?.columns], layOut);
  watch(() => [work.choices.code], reflect);
  watch(() => [work.verdict?.fingerprint, work.verdict?.genre], offerReadings);
  watch(
    () => [work.verdict, work.tab],
    () => work.tab === "solver" && preview(work.verdict ?? {}),
  );
  watch(
    () => [work.tab],
    () => byId(work.tab === "setter" ? "setter-code" : "solver-code").append(chooser),
  );
  chooser.addEventListener("toggle", offerReadings);
  for (const control of [reading, ...words]) control.addEventListener("change", compose);
  byId("usual-code").addEventListener("click", () => {
    choose({ code: "" });
    reading.focus();
  });
  typed.addEventListener("input", () => {
    const { text } = work;
    clearTimeout(pause);
    pause = setTimeout(() => {
      pause = 0;
      if (text === work.text) choose({ code: typed.value.trim() });
      else reflect();
    }, TYPING_PAUSE);
  });
}

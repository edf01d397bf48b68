// The rules in force, each of which can be left out, and a search for more.

import { ask } from "./backend.js";
import { choose } from "./checking.js";
import { byId, element, fill, items, optionsOf } from "./dom.js";
import { listed } from "./genres.js";
import { searchField } from "./search.js";
import { puzzleFields, watch, work } from "./work.js";

const form = byId("parameters", HTMLFormElement);
const search = byId("added", HTMLInputElement);
/** @type {Rules | null} */
let shown = null;

/** @type {(name: "with" | "without", rule: string) => unknown} */
const change = (name, rule) => choose({ [name]: [...new Set([...listed(name), rule])].join(" ") });

/** @param {Rules} rules */
function checkboxes({ rules, halves }) {
  return rules.map(({ id, sentence, genre }) => {
    function onchange() {
      change("without", genre ? `${genre}:${id}` : id);
      search.focus({ preventScroll: true });
    }
    const words = element("span", {}, genre && element("b", {}, `${halves[genre]}: `), sentence);
    return element("label", {}, element("input", { type: "checkbox", checked: true, onchange }), words);
  });
}

async function load() {
  const { verdict } = work;
  const genre = verdict?.genre ?? puzzleFields().genre;
  if (!genre) byId("applied-box").hidden = true;
  if (work.tab !== "rules" || !verdict || !genre) return;
  const [added, removed] = [verdict.rules_added ?? listed("with"), verdict.rules_removed ?? listed("without")];
  const rules = await ask("rules", { genre, with: added.join(" "), without: removed.join(" ") });
  if (verdict !== work.verdict) return;
  shown = "error" in rules ? null : rules;
  byId("applied-box").hidden = !shown && form.hidden;
  fill(byId("applied"), ...items(shown ? checkboxes(shown) : []));
  fill(byId("rules-text"), shown?.text).hidden = true;
}

/** Adds it as it usually is, and then offers its parameters and its half, where it has any. @param {string} name */
function add(name) {
  const parameters = shown?.addable.find((rule) => rule.name === name)?.parameters ?? [];
  const half = element("select", {}, ...optionsOf({ "": "Wherever it fits", ...shown?.halves }));
  const inputs = parameters.map((parameter) =>
    element("input", { name: parameter, placeholder: "As usual", autocapitalize: "off" }),
  );
  let entry = name;
  change("with", entry);
  form.onsubmit = (event) => {
    event.preventDefault();
    const others = listed("with").filter((other) => other !== entry);
    const settings = inputs.filter(({ value }) => value.trim()).map((input) => `${input.name}=${input.value}`);
    entry = `${half.value && `${half.value}:`}${[name, ...settings].join(",")}`.replace(/\s/g, "");
    choose({ with: [...others, entry].join(" ") });
  };
  fill(
    form,
    half.length > 1 && element("label", { className: "field" }, "In the region of", half),
    ...inputs.map((input) => element("label", { className: "field" }, input.name, input)),
    element("button", {}, `Adjust ${name}`),
  ).hidden = half.length === 1 && !inputs.length;
}

export function setUpRules() {
  const entries = () => (shown?.addable ?? []).map(({ name, text }) => ({ value: name, title: name, detail: text }));
  watch(
    () => [work.text, work.choices.genre, work.choices.pair],
    () => {
      byId("applied-box").hidden = form.hidden = true;
    },
  );
  const field = searchField(search, entries, add);
  watch(
    () => [work.verdict, work.tab],
    () => load().then(field.refresh),
  );
}

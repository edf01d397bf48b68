"use strict";
// Whatever comes from a link is set as textContent, and the board is an image, so none of it can act.

const byId = (id) => document.getElementById(id);
const FORMAT_NAMES = {
  penpa: "Penpa+ link", json: "JSON", text: "Text drawing", puzzlink: "puzz.link",
  sudokupad: "SudokuPad", fpuzzles: "f-puzzles", svg: "SVG picture", png: "PNG picture",
};
let latestCheck = 0;

function element(tag, text, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

function list(id, texts) {
  byId(id).replaceChildren(...texts.filter(Boolean).map((text) => element("li", text)));
}

async function ask(route, extra = {}) {
  const body = JSON.stringify({ ...Object.fromEntries(new FormData(byId("form"))), ...extra });
  try {
    const response = await fetch(`/api/${route}`, { method: "POST", headers: { "Content-Type": "application/json" }, body });
    return await response.json();
  } catch {
    return { error: "The server did not answer. Start penpa serve again, or paste a shorter text." };
  }
}

function setStatus(kind, text) {
  Object.assign(byId("status"), { className: kind, textContent: text });
}

function light(cells, first) {
  byId("lights").replaceChildren(...(first ? cells : []).map(([row, column]) => {
    const box = element("div", "");
    const place = { left: first.left + (column - 1) * first.width, top: first.top + (row - 1) * first.height };
    for (const [name, fraction] of Object.entries({ ...first, ...place })) box.style[name] = `${100 * fraction}%`;
    return box;
  }));
}

function faultItem(fault, first) {
  const button = element("button", fault.message, { type: "button", className: fault.mendable ? "mendable" : "" });
  for (const event of ["pointerenter", "focus", "click"]) button.addEventListener(event, () => light(fault.cells, first));
  for (const event of ["mouseleave", "blur"]) button.addEventListener(event, () => light([]));
  const item = element("li", "");
  item.append(button);
  return item;
}

function showResult(result) {
  byId("result").hidden = !("title" in result);
  if (result.error) setStatus("error", result.error + (result.needs_genre ? " Choose the genre above." : ""));
  else setStatus(result.verdict, result.sentence);
  if (result.needs_genre) byId("genre").focus();
  if (byId("result").hidden) return;

  byId("board").hidden = !result.svg;
  if (result.svg) byId("picture").src = `data:image/svg+xml,${encodeURIComponent(result.svg)}`;
  byId("title").textContent = (result.title || "Untitled puzzle") + (result.author ? `, by ${result.author}` : "");
  byId("recognised").textContent = result.recognised ? `${result.recognised}.` : "";
  byId("code-box").hidden = result.code == null;
  byId("code").textContent = result.code ?? "";
  byId("recipe").textContent = result.recipe ?? "";
  byId("rules").textContent = result.rules;
  const faults = result.no_progress ? [] : result.violations ?? [];
  byId("faults").replaceChildren(...faults.map((fault) => faultItem(fault, result.first_cell)));
  list("notes", result.notes ?? []);
  list("caveats", [
    result.plain_rules_only,
    ...(result.not_checked ?? []).map((mark) => `Not checked: ${mark}.`),
    ...result.losses.map((loss) => `Not carried over: ${loss}.`),
    result.answer_check && !result.no_progress && `Penpa+'s own answer check: ${result.answer_check}.`,
    ...(result.answer_notes ?? []),
  ]);
  byId("about").hidden = !result.rules && !result.notes?.length;
  byId("converted-box").hidden = true;
  for (const id of ["lights", "solved", "solutions", "losses"]) byId(id).replaceChildren();
}

async function check() {
  if (!byId("text").value.trim()) return;
  const mine = ++latestCheck;
  setStatus("", "Checking…");
  const result = await ask("check");
  if (mine === latestCheck) showResult(result);
}

async function solve() {
  const mine = latestCheck;
  byId("solved").textContent = "Solving…";
  const result = await ask("solve");
  if (mine !== latestCheck) return;
  byId("solved").textContent = result.error ?? [result.sentence, result.plain_rules_only].filter(Boolean).join(" ");
  // The solution stays behind a link, so that asking about uniqueness spoils nothing.
  byId("solutions").replaceChildren(...(result.urls ?? []).map((href, index, all) =>
    element("a", `Open ${all.length > 1 ? `solution ${index + 1}` : "the solution"} in Penpa+`, { href, target: "_blank", rel: "noreferrer" })));
}

async function convert(save) {
  const to = byId("format").value;
  const result = await ask("convert", { to });
  list("losses", result.error ? [result.error] : result.losses.map((loss) => `Not carried over: ${loss}.`));
  const isPicture = to === "svg" || to === "png";
  byId("converted-box").hidden = Boolean(result.error) || isPicture;
  byId("converted").value = result.text ?? "";
  if (result.error || !(save || isPicture)) return;
  const data = result.text ?? Uint8Array.from(atob(result.base64), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  element("a", "", { href, download: `puzzle.${isPicture || to === "json" ? to : "txt"}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

async function copy(button, text) {
  button.textContent = await navigator.clipboard.writeText(text).then(() => "Copied", () => "Select it and copy by hand");
  setTimeout(() => { button.textContent = "Copy"; }, 2000);
}

// Runs in the Penpa+ tab, where `pu` is the open puzzle.
function sendOpenPuzzle(origin) {
  if (typeof pu === "undefined" || !pu.maketext_duplicate) return alert("Press this bookmark in a Penpa+ tab.");
  const link = pu.maketext_duplicate() + (pu.mmode === "solve" ? "&l=solvedup" : "");
  window.open(origin + "/#" + encodeURIComponent(link), "_blank", "noopener");
}

function takeLinkFromAddress() {
  if (location.hash.length < 2) return;
  byId("text").value = new URLSearchParams(`link=${location.hash.slice(1)}`).get("link");
  history.replaceState(null, "", "/");
  check();
}

async function start() {
  byId("bookmarklet").href = `javascript:${encodeURIComponent(`void (${sendOpenPuzzle})("${location.origin}")`)}`;
  byId("bookmarklet").addEventListener("click", (event) => event.preventDefault());
  byId("form").addEventListener("submit", (event) => { event.preventDefault(); check(); });
  byId("text").addEventListener("paste", () => setTimeout(check));
  byId("text").addEventListener("focus", () => byId("text").select());
  byId("text").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey) { event.preventDefault(); check(); }
  });
  byId("genre").addEventListener("change", check);
  byId("solve").addEventListener("click", solve);
  byId("convert").addEventListener("click", () => convert(false));
  byId("download").addEventListener("click", () => convert(true));
  byId("copy-code").addEventListener("click", (event) => copy(event.target, byId("code").textContent));
  byId("copy-converted").addEventListener("click", (event) => copy(event.target, byId("converted").value));
  window.addEventListener("hashchange", takeLinkFromAddress);
  takeLinkFromAddress();

  const choices = await ask("choices");
  byId("genre").append(...Object.entries(choices.genres).map(([value, title]) => element("option", title, { value })));
  byId("format").append(...choices.formats.map((value) => element("option", FORMAT_NAMES[value], { value })));
}

start();

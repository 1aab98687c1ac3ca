// Keeps a pupil's answers in the browser, and fills them into the blank answers file that the page
// carries. It knows nothing about the questions.

"use strict";

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`The page has no #${id}`);
  return element;
}

const form = find("answers", HTMLFormElement);
const nameField = find("name", HTMLInputElement);
const noName = find("no-name", HTMLElement);
const progress = find("progress", HTMLElement);
const outcome = find("outcome", HTMLElement);
const textBox = find("text", HTMLTextAreaElement);
const clearButton = find("clear", HTMLButtonElement);
const storageKey = `carom-homework-${form.dataset.code}`;

/**
 * @param {ParentNode} parent
 * @returns {(HTMLInputElement | HTMLSelectElement)[]}
 */
function listFields(parent) {
  return Array.from(parent.querySelectorAll("input, select"));
}

/**
 * The fields' texts by their names. A choice that is not made has none.
 * @returns {Record<string, string>}
 */
function readFields() {
  return Object.fromEntries(Array.from(new FormData(form), ([name, value]) => [name, `${value}`]));
}

/**
 * @param {Record<string, string>} texts
 * @returns {void}
 */
function writeFields(texts) {
  for (const field of listFields(form)) {
    if (field instanceof HTMLInputElement && field.type === "radio")
      field.checked = field.value === texts[field.name];
    else field.value = texts[field.name] ?? "";
  }
}

// --- The answers file ---

/**
 * The table with the chosen cells in their places, or nothing if none is chosen.
 * @param {HTMLElement} cells
 * @returns {string}
 */
function fillTable(cells) {
  const digits = Array.from(cells.dataset.table ?? "");
  const chosen = listFields(cells).filter((cell) => cell.value !== "");

  for (const cell of chosen) digits[Number(cell.dataset.place)] = cell.value;
  return chosen.length > 0 ? digits.join("") : "";
}

/**
 * @param {string} text
 * @returns {string}
 */
function tidy(text) {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** @returns {string} */
function formatFile() {
  const texts = readFields();
  const cells = form.querySelector(".cells");

  if (cells instanceof HTMLElement) texts[cells.dataset.key ?? ""] = fillTable(cells);
  return (form.dataset.blankFile ?? "").replace(/^(\w+)=.*$/gm, (line, key) =>
    key in texts ? `${key}=${tidy(texts[key]).replace(/\\/g, "\\\\")}` : line,
  );
}

// --- Keeping the work ---

/**
 * A private window or a platform's preview may refuse storage, and the pupil must then be told.
 * @param {(storage: Storage) => void} use
 * @returns {void}
 */
function withStorage(use) {
  let works = true;

  try {
    use(localStorage);
  } catch {
    works = false;
  }
  find("introduction", HTMLElement).hidden = !works;
  find("no-storage", HTMLElement).hidden = works;
}

/** @returns {void} */
function showProgress() {
  const texts = readFields();
  const links = Array.from(form.querySelectorAll(".question")).flatMap((question, index) => {
    const blank = listFields(question).find((field) => tidy(texts[field.name] ?? "") === "");
    if (blank === undefined) return [];

    const link = document.createElement("a");
    link.textContent = `${index + 1}`;
    link.href = `#${question.getAttribute("aria-labelledby")}`;
    return [" ", link];
  });

  progress.textContent = progress.dataset[links.length > 0 ? "unfinished" : "finished"] ?? "";
  progress.append(...links);

  // What was saved or copied is out of date.
  outcome.textContent = noName.textContent = "";
  textBox.hidden = true;
}

/** @returns {void} */
function keep() {
  withStorage((storage) => storage.setItem(storageKey, JSON.stringify(readFields())));
  showProgress();
}

/** @returns {void} */
function restore() {
  withStorage((storage) => writeFields(JSON.parse(storage.getItem(storageKey) ?? "{}")));
  showProgress();
}

/** @returns {void} */
function startAgain() {
  if (!confirm(clearButton.dataset.question)) return;

  writeFields({});
  keep();
  nameField.focus();
}

// --- Handing in ---

/** @returns {boolean} */
function requireName() {
  if (tidy(nameField.value) !== "") return true;

  noName.textContent = noName.dataset.text ?? "";
  nameField.focus();
  return false;
}

/** @returns {void} */
function save() {
  if (!requireName()) return;

  // A phone adds ".txt" to the name of anything that is called text.
  const file = new Blob([formatFile()], { type: "application/octet-stream" });
  const link = document.createElement("a");

  link.href = URL.createObjectURL(file);
  link.download = `${tidy(nameField.value)}-${form.dataset.code}.${form.dataset.extension}`;
  link.click();
  outcome.textContent = outcome.dataset.saved ?? "";
}

/** @returns {Promise<void>} */
async function copy() {
  if (!requireName()) return;

  textBox.value = formatFile();
  textBox.hidden = false;
  try {
    await navigator.clipboard.writeText(textBox.value);
    outcome.textContent = outcome.dataset.copied ?? "";
  } catch {
    outcome.textContent = outcome.dataset.notCopied ?? "";
    textBox.focus();
    textBox.select();
  }
}

/**
 * Enter goes on to the next field, as in Carom's own window.
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function goOn(event) {
  const field = event.target;
  if (event.key !== "Enter" || event.isComposing || !(field instanceof HTMLInputElement)) return;

  const fields = listFields(form);
  const next = fields.slice(fields.indexOf(field)).find((other) => other.name !== field.name);

  event.preventDefault();
  (next ?? find("save", HTMLButtonElement)).focus({ preventScroll: true });
  if (next?.closest("section") !== field.closest("section"))
    document.activeElement?.closest("section")?.scrollIntoView();
  document.activeElement?.scrollIntoView({ block: "nearest" });
}

form.addEventListener("input", keep);
form.addEventListener("keydown", goOn);
clearButton.addEventListener("click", startAgain);
find("save", HTMLButtonElement).addEventListener("click", save);
find("copy", HTMLButtonElement).addEventListener("click", copy);

// The same homework may be open in another tab. A school's site may also clear all of its storage,
// which must not take the answers with it.
window.addEventListener("storage", (event) => {
  if (event.key === storageKey && event.newValue !== null) restore();
  else if (event.key === storageKey || event.key === null) keep();
});
restore();

// The dialog with the system prompt and the sampling options. The options have the names of their request fields.

import {$, setText} from "./dom.js";

const dialog = $("#settings"), form = $("form", dialog), fields = [...form.querySelectorAll("[name]")];
const WHOLE_NUMBER = /^-?\d+$/, DECIMAL_NUMBER = /^(\d+[.,]?\d*|[.,]\d+)$/;

/** Opens the dialog. `onChange` is called at each keystroke, so that no way of closing it loses a change. */
export function editSettings(settings, onChange) {
  // While "25" is typed, a field briefly holds "2". If the final text is invalid, the earlier value must come back.
  const before = {...settings};
  for (const field of fields) field.value = settings[field.name] ?? "";
  showProblems();
  form.oninput = ({target: field}) => {
    showProblems();
    onChange({[field.name]: field.validity.valid ? valueOf(field) : before[field.name]});
  };
  form.onchange = ({target: field}) => {
    if (field.validity.valid) before[field.name] = valueOf(field);
  };
  $("#reset").onclick = () => {
    const options = fields.filter(({name}) => name !== "system");
    for (const field of options) {
      field.value = "";
      delete before[field.name];
    }
    showProblems();
    onChange(Object.fromEntries(options.map(({name}) => [name, undefined])));
  };
  dialog.oncancel = event => form.reportValidity() || event.preventDefault();
  dialog.showModal();
}

/** Returns undefined for an empty field, and NaN for a number that the field does not take. */
function valueOf(field) {
  if (!field.inputMode) return field.value || undefined;
  const text = field.value.normalize("NFKC").trim();
  if (!text) return undefined;
  // A field of the type "number" would silently drop a decimal comma.
  const number = Number(text.replace(",", ".")), {min, max = Number.MAX_SAFE_INTEGER} = field.dataset;
  const isWellFormed = (field.inputMode === "decimal" ? DECIMAL_NUMBER : WHOLE_NUMBER).test(text);
  return isWellFormed && number >= min && number <= max ? number : NaN;
}

function showProblems() {
  for (const field of fields) {
    const {min, max} = field.dataset, kind = field.inputMode === "decimal" ? "a number" : "a whole number";
    const range = max ? `from ${min} to ${max}` : `of ${min} or more`, name = field.labels[0].firstChild.data.trim();
    field.setCustomValidity(Number.isNaN(valueOf(field)) ? `${name} must be ${kind} ${range}.` : "");
  }
  setText($("#invalid"), fields.map(field => field.validationMessage).filter(Boolean).join(" "));
}

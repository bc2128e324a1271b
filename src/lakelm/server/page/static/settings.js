// The dialog with the system prompt and the sampling options. The options have the names of their request fields.

import {$} from "./dom.js";

const dialog = $("#settings"), form = $("form", dialog), fields = [...form.querySelectorAll("[name]")];

/** `onChange` gets them at each change, so that no way of leaving the dialog loses one. */
export function editSettings(settings, onChange) {
  for (const field of fields) field.value = settings[field.name] ?? "";
  form.oninput = ({target: field}) => {
    if (!field.validity.valid) return;
    const value = field.type === "number" ? field.valueAsNumber : field.value;
    onChange(settings = {...settings, [field.name]: field.value ? value : undefined});
  };
  form.onreset = () => onChange(settings = {});
  dialog.oncancel = event => form.reportValidity() || event.preventDefault();
  dialog.showModal();
}

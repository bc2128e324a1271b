// The server's models and the picker, and what stands between the page and them: the connection, or a key.

import * as api from "./api.js";
import {$, setText} from "./dom.js";

const picker = $("#model");
let listed = null, problem = null;

export const needsKey = () => problem?.status === 401;

export const shortName = name => name.split("/").at(-1);

/** Returns the error, if it fails. */
export async function refresh() {
  try {
    listed = (await api.models()).filter(model => model.type !== "embedding");
    problem = null;
  } catch (error) {
    problem = error;
  }
  return problem;
}

/** The wanted one if the server has it, or else one that is loaded, or else any. */
export function nearest(wanted) {
  return listed?.find(model => model.id === wanted) ?? listed?.find(model => model.device) ?? listed?.[0];
}

export function render(wanted) {
  const model = nearest(wanted), names = listed?.map(({id}) => id) ?? [];
  // New options would close a list that is open.
  if (String(names) !== String([...picker.options].map(option => option.value))) {
    picker.replaceChildren(...names.map(name => new Option(labelOf(name, names), name)));
  }
  if (model && picker.value !== model.id) picker.value = model.id;
  picker.hidden = !model;
  setText($("#facts"), problem ? "Not connected" : model ? factsOf(model) : "");
  $("#no-models").hidden = listed?.length !== 0;

  const askedForKey = !$("#login").hidden;
  $("#connection").hidden = !problem;
  $("#login").hidden = !needsKey();
  setText($("#problem"), problem?.message ?? "");
  if (needsKey() !== askedForKey) $(needsKey() ? "#key" : "#message").focus();
}

/** Without its owner, unless that tells two apart. */
function labelOf(name, names) {
  return names.some(other => other !== name && shortName(other) === shortName(name)) ? name : shortName(name);
}

function factsOf({device, weights, context}) {
  if (!device) return `${weights} · loads with the next message`;
  return `${device.toUpperCase()} · ${weights} · context of ${context.toLocaleString("en")}`;
}

// One question and its answer, on the screen.

import {$, fromTemplate, pressed, setText, submitOnEnter} from "./dom.js";
import {copy} from "./export.js";
import {Markdown} from "./markdown.js";
import {shortName} from "./models.js";

const ENDINGS = {"": "unfinished", stopped: "stopped", limit: "cut short at the token limit"};
const GLIMPSE_LENGTH = 120;

export class TurnView {
  element = fromTemplate("turn");
  #markdown = new Markdown(this.#part(".answer"));
  #turn;
  #place;

  /** `ask(turn, question)` asks in a turn's place, and `select(id, button)` shows another version. */
  constructor({ask, select}) {
    const editor = this.#part(".editor"), box = $("textarea", editor);
    const edit = editing => {
      editor.hidden = !editing;
      this.#part(".asked").hidden = editing;
      (editing ? box : this.#part(".edit")).focus();
    };
    this.#part(".edit").onclick = () => {
      box.value = this.#turn.question;
      edit(true);
    };
    submitOnEnter(box);
    editor.onkeydown = event => {
      if (!pressed(event, "Escape")) return;
      event.stopPropagation();
      edit(false);
    };
    editor.onreset = () => edit(false);
    editor.onsubmit = event => {
      event.preventDefault();
      if (!box.value.trim() || this.#place.busy) return;
      edit(false);
      ask(this.#turn, box.value);
    };
    for (const name of [".regenerate", ".retry"]) this.#part(name).onclick = () => ask(this.#turn, this.#turn.question);
    for (const [name, step] of [[".earlier", -1], [".later", 1]]) {
      this.#part(name).onclick = () => select(this.#place.versions[this.#version() + step].id, name);
    }
    this.#part(".copy").onclick = event => copy(this.#turn.answer, event.currentTarget);
  }

  /** Its place is its `index`, its `versions`, the turns that are `skipped` now, and whether the chat is `busy`. */
  place(place) {
    this.#place = place;
  }

  /** `reply` is given while this tab writes it. */
  show(turn, reply) {
    this.#turn = turn;
    this.element.ariaBusy = Boolean(reply);
    this.#part(".forgotten").hidden = !this.#place.index || this.#place.index !== this.#place.skipped;
    setText(this.#part(".question"), turn.question);
    this.#showThought(Boolean(reply) && !turn.answer);
    this.#markdown.show(turn.answer, !reply);
    this.#showTrouble();
    this.#showActions(reply);
  }

  focus(button) {
    [this.#part(button), this.#part(".versions :enabled")].find(one => !one.disabled).focus();
  }

  #showThought(thinking) {
    const {thought, thoughtSeconds} = this.#turn;
    this.#part("details").hidden = !thought;
    setText(this.#part(".label"), thinking ? "Thinking" : `Thought for ${Math.max(Math.round(thoughtSeconds), 1)} s`);
    setText(this.#part(".glimpse"), thinking ? thought.slice(-GLIMPSE_LENGTH) : "");
    setText(this.#part(".thought"), thought.trimStart());
  }

  #showTrouble() {
    const {ending, error, skipped} = this.#turn, full = ending === "context", canMakeRoom = skipped < this.#place.index;
    const remedy = canMakeRoom ? "" : " You can go on, but the model will not see it.";
    this.#part(".notice").hidden = !error && !full;
    setText(this.#part(".notice span"), full ? `This answer has filled the model's context.${remedy}` : error);
    setText(this.#part(".retry"), full ? "Make room and answer again" : "Retry");
    this.#part(".retry").hidden = full && !canMakeRoom;
  }

  #showActions(reply) {
    const {answer, error} = this.#turn, {versions, busy} = this.#place, version = this.#version();
    for (const name of [".edit", ".regenerate", ".retry"]) this.#part(name).disabled = busy;
    this.#part(".earlier").disabled = busy || version === 0;
    this.#part(".later").disabled = busy || version === versions.length - 1;
    this.#part(".versions").hidden = versions.length < 2;
    setText(this.#part(".versions span"), `${version + 1}/${versions.length}`);
    this.#part(".copy").hidden = Boolean(reply) || !answer;
    this.#part(".regenerate").hidden = Boolean(reply || error);
    setText(this.#part(".status"), reply?.stage ? `${reply.stage}…` : this.#status(reply));
  }

  #status(reply) {
    const {question, answer, model, tokens, speed, ending} = this.#turn;
    const before = this.#place.versions[this.#version() - 1];
    const repeated = !reply && answer && answer === before?.answer && question === before.question;
    return [
      shortName(model),
      tokens > 1 && `${tokens.toLocaleString("en")}\u00a0tokens`,
      speed && `${speed.toFixed(1)}\u00a0tokens/s`,
      !reply && ENDINGS[ending],
      repeated && "the same as before: a higher temperature gives other answers",
    ].filter(Boolean).join(" · ");
  }

  #version() {
    return this.#place.versions.findIndex(({id}) => id === this.#turn.id);
  }

  #part(selector) {
    return $(selector, this.element);
  }
}

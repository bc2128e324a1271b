// A saved chat. It is a tree of turns, each a question with its answer, so an edit or a new answer replaces nothing.
// Each turn is a record of its own: two tabs never write the same one, and damage to one spares the others.

import * as storage from "./storage.js";

const CHAT = {title: "", draft: "", updated: 0, model: "", settings: {}, selected: ""};
const TURN = {
  parent: "", // the turn before it
  question: "",
  thought: "",
  answer: "",
  model: "",
  ending: "", // "stop", "limit", "context", "stopped" or "failed"; empty until it has ended
  error: "",
  skipped: 0, // the oldest turns, which did not fit the context
  used: 0, // tokens of the context
  tokens: 0,
  speed: 0,
  thoughtSeconds: 0,
};

/** Ids sort by age, even if the clock goes back. */
function idAfter(latest = "") {
  const time = Math.max(Date.now(), (parseInt(latest, 36) || 0) + 1);
  return `${time.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

const titleOf = text => text.trim().replace(/\s+/g, " ").match(/.{0,60}/su)[0];

export class Chat {
  constructor(id = idAfter()) {
    this.id = id;
  }

  /** Those with a turn or a draft, the latest first. */
  static all() {
    const begun = new Set(storage.keys("turn/").map(key => key.split("/")[0]));
    return [...new Set([...storage.keys("chat/"), ...begun])]
      .map(id => ({...new Chat(id).read(), id}))
      .filter(({id, draft}) => draft || begun.has(id))
      .sort((one, other) => other.updated - one.updated)
      .map(({id}) => new Chat(id));
  }

  /** A new one has the model and the settings that were chosen last. */
  read() {
    return storage.read(`chat/${this.id}`, CHAT) ?? storage.read("choices", CHAT) ?? CHAT;
  }

  update(changes) {
    storage.write(`chat/${this.id}`, {...this.read(), ...changes});
  }

  choose(changes) {
    this.update(changes);
    const {model, settings} = this.read();
    storage.write("choices", {model, settings});
  }

  title() {
    const {title, draft} = this.read();
    return title || titleOf(this.turns()[0]?.question ?? draft) || "New chat";
  }

  /** All of them, the oldest first. One whose parent is lost follows the one before it. */
  turns() {
    const ids = this.#turnIds(), known = new Set([""]);
    return ids.map((id, index) => {
      const key = this.#key(id), previous = ids[index - 1] ?? "";
      const damaged = {question: storage.raw(key) ?? "", ending: "failed", error: "This message was saved damaged."};
      const turn = storage.read(key, TURN) ?? {...TURN, ...damaged, parent: previous};
      const parent = known.has(turn.parent) ? turn.parent : previous;
      known.add(id);
      return {...turn, id, parent};
    });
  }

  /** The conversation that leads to the selected turn, and on from it by the latest versions. */
  shownTurns(turns = this.turns()) {
    const byId = new Map(turns.map(turn => [turn.id, turn]));
    const latestChild = new Map(turns.map(turn => [turn.parent, turn]));
    const path = [];
    for (let turn = byId.get(this.read().selected); turn; turn = byId.get(turn.parent)) path.unshift(turn);
    for (let turn; (turn = latestChild.get(path.at(-1)?.id ?? ""));) path.push(turn);
    return path;
  }

  /** With the id of a turn that has no answer, it takes that one's place. */
  add(parent, question, id = idAfter(this.#turnIds().at(-1))) {
    const turn = {...TURN, id, parent, question};
    this.save(turn);
    this.update({selected: id, updated: Date.now(), title: this.read().title || titleOf(question)});
    return turn;
  }

  save({id, ...turn}) {
    storage.write(this.#key(id), turn);
  }

  has(turn) {
    return storage.raw(this.#key(turn.id)) !== null;
  }

  isEmpty() {
    return !this.#turnIds().length && !this.read().draft;
  }

  delete() {
    for (const id of this.#turnIds()) storage.remove(this.#key(id));
    storage.remove(`chat/${this.id}`);
  }

  #turnIds() {
    return storage.keys(this.#key(""));
  }

  #key(turnId) {
    return `turn/${this.id}/${turnId}`;
  }
}

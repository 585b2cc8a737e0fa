// Works out, from the trace of disk_shim.cpp, what a folder may hold after the power fails.
const sector = 512;

function applied(content, { action, offset, bytes }) {
  const size = action === "truncate" ? offset : Math.max(content.length, offset + bytes.length);
  const next = Buffer.concat([content], size);
  if (action === "write") bytes.copy(next, offset);
  return next;
}

/** A write as its parts, each within one sector. */
function sectorsOf(step) {
  if (step.action !== "write") return [step];
  const parts = [];
  for (let start = 0; start < step.bytes.length; ) {
    const end = start + sector - ((step.offset + start) % sector);
    parts.push({ ...step, offset: step.offset + start, bytes: step.bytes.subarray(start, end) });
    start = end;
  }
  return parts;
}

/** Only a sync makes anything certain: a file's for its content, and the folder's for the names. */
export class Disk {
  #synced = new Map();
  #unsynced = new Map();
  /** The folder as it was last synced, and as it has been since. */
  #listings;

  /** `files` are what the folder starts with, each with its `name`, `inode` and `content`. */
  constructor(files) {
    for (const { inode, content } of files) this.#synced.set(inode, content);
    this.#listings = [Object.fromEntries(files.map(({ name, inode }) => [name, inode]))];
  }

  /** The folder as the shim found it just before a step. */
  see(names) {
    if (JSON.stringify(names) !== JSON.stringify(this.#listings.at(-1))) this.#listings.push(names);
  }

  take({ action, inode, offset, hex }) {
    if (action === "sync_folder") {
      this.#listings = this.#listings.slice(-1);
    } else if (action === "sync") {
      this.#synced.set(inode, this.#content(inode, (step) => [step]));
      this.#unsynced.delete(inode);
    } else if (action !== "reply") {
      this.#unsynced.set(inode, [...(this.#unsynced.get(inode) ?? []), { action, offset, bytes: Buffer.from(hex, "hex") }]);
    }
  }

  /** What was not synced is all lost; is all there; and then is `tears` times partly there, sector by sector. */
  *afterACut(tears, random) {
    for (const names of this.#listings) yield this.#image(names, () => []);
    yield this.#image(this.#listings.at(-1), (step) => [step]);
    const torn = (step) => [[], [step], sectorsOf(step).filter(() => random(2))][random(3)];
    for (let tear = 0; tear < tears; tear++) yield this.#image(this.#listings[random(this.#listings.length)], torn);
  }

  #image(names, survivorsOf) {
    return Object.entries(names).map(([name, inode]) => [name, this.#content(inode, survivorsOf)]);
  }

  #content(inode, survivorsOf) {
    return (this.#unsynced.get(inode) ?? []).flatMap(survivorsOf).reduce(applied, this.#synced.get(inode) ?? Buffer.alloc(0));
  }
}

// The campaign file in the engine's memory, and which of its blocks have been written to.
import { BLOCK_BYTES, MEGABYTE, MOST_CAMPAIGN_MEGABYTES, blockCount } from "../blocks.js";

const FOLDER = "/campaign";

export class CampaignFile {
  /**
   * @param {MemoryFiles} files
   * @param {string} name
   */
  constructor(files, name) {
    files.mkdir(FOLDER);
    files.chdir(FOLDER);
    this.files = files;
    this.path = `${FOLDER}/${name}`;
    /** @type {Set<number>} */
    this.written = new Set();
    this.settled = this.status();

    // Every write that the C makes comes through here.
    const write = files.write;
    files.write = (stream, bytes, from, size, at) => {
      if (stream.path === this.path) this.noteWrite(at === undefined ? stream.position : at, size);
      return write(stream, bytes, from, size, at);
    };
  }

  /**
   * @param {number} at
   * @param {number} size
   */
  noteWrite(at, size) {
    if (at + size > MOST_CAMPAIGN_MEGABYTES * MEGABYTE) {
      throw new Error(`That would take the campaign over ${MOST_CAMPAIGN_MEGABYTES} MB, which is ` +
        "the limit in a browser. Do less at once, or carry on with the installed Mudmarch.");
    }
    for (let index = Math.floor(at / BLOCK_BYTES); index < blockCount(at + size); index++) {
      this.written.add(index);
    }
  }

  status() {
    return this.files.analyzePath(this.path).exists ? this.files.stat(this.path) : { ino: 0, size: 0 };
  }

  settle() {
    this.written.clear();
    this.settled = this.status();
  }

  /** @param {Patch} patch */
  apply({ size, blocks }) {
    const stream = this.files.open(this.path, this.settled.ino ? "r+" : "w");
    this.files.truncate(this.path, size);
    for (const { index, bytes } of blocks) {
      this.files.write(stream, bytes, 0, bytes.length, index * BLOCK_BYTES);
    }
    this.files.close(stream);
    this.settle();
  }

  /**
   * @param {(index: number) => boolean} isWanted
   * @returns {Patch}
   */
  read(isWanted) {
    const { size } = this.status();
    const stream = this.files.open(this.path, "r");
    const blocks = [...Array(blockCount(size)).keys()].filter(isWanted).map(index => {
      const bytes = new Uint8Array(Math.min(BLOCK_BYTES, size - index * BLOCK_BYTES));
      this.files.read(stream, bytes, 0, bytes.length, index * BLOCK_BYTES);
      return { index, bytes };
    });
    this.files.close(stream);
    return { size, blocks };
  }

  /** What has changed since this was last called, if anything has. */
  takeChanges() {
    // A new campaign is written under another name, and then moved here.
    const isNew = this.status().ino !== this.settled.ino;
    if (!isNew && this.written.size === 0) return undefined;
    const oldCount = blockCount(this.settled.size);
    const patch = this.read(index => isNew || index >= oldCount || this.written.has(index));
    this.settle();
    return patch;
  }
}

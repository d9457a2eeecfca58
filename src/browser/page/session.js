// One campaign, open in this tab. The store has the truth: the engine catches up with it before
// each call, and a change counts only once the store has taken it.
import { NO_CAMPAIGN } from "./address.js";
import { Engine } from "./engine.js";
import { announce, notify } from "./news.js";
import { whileDoing } from "./progress.js";
import { downloadCampaign } from "./saving.js";
import * as store from "./store.js";

export class Session {
  /** @param {string} id */
  constructor(id) {
    this.id = id;
    /** @type {string[]} */
    this.formerIds = [];
    this.engine = new Engine("campaign.db");
    /** @type {Entry | undefined} what the engine holds */
    this.entry = undefined;
  }

  /** @param {string} id */
  isOf(id) {
    return id === this.id || this.formerIds.includes(id);
  }

  async catchUp() {
    if (this.id === NO_CAMPAIGN) return;
    const held = this.entry ? this.entry.revision : 0;
    const stored = await whileDoing("Opening", store.read(this.id, held)).catch(error => this.rescue(error));
    if (!stored) return this.putBack();
    if (stored.entry.revision !== held) await this.engine.run("apply", stored.patch);
    this.entry = stored.entry;
  }

  /**
   * The store has been cleared. Another tab may put back another revision, so each has a new id.
   * @returns {Promise<void>}
   */
  async putBack() {
    if (!this.entry) {
      throw new Error("This browser no longer has that campaign: browsers clear their stores. " +
        "Open your saved file to carry on.");
    }
    const change = { patch: await this.engine.run("whole"), summary: await this.engine.run("summarise") };
    this.entry = await store.add(change).catch(error => this.rescue(error));
    this.formerIds.push(this.id);
    this.id = this.entry.id;
    notify("This campaign had gone from the browser's store, and has been put back as this tab " +
      "last saw it. Save it to a file now.");
  }

  /**
   * With no store to go back to, the engine's copy may be the last.
   * @param {Error} cause
   * @returns {Promise<never>}
   */
  async rescue(cause) {
    if (!this.entry) throw cause;
    const fileName = downloadCampaign(await this.engine.run("summarise"), await this.engine.run("whole"));
    throw new Error(`${cause.message} The campaign has been sent to your downloads, as “${fileName}”.`);
  }

  /**
   * After a failure, the engine may hold what the store does not, and so must be closed.
   * @param {Call} call
   */
  async answer(call) {
    await this.catchUp();
    const outcome = await this.engine.run("answer", call);
    if (outcome.change) await whileDoing("Storing", this.commit(outcome.change));
    return outcome;
  }

  /** @param {Change} change */
  async commit(change) {
    const stored = await (this.entry ? store.commit(this.entry, change) : store.add(change));
    if (!stored) return this.putBack();
    this.entry = stored;
    this.id = stored.id;
    announce(this.id);
  }

  close() {
    this.engine.stop();
  }
}

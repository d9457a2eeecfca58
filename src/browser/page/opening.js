// Taking in a campaign file. It goes beside what the store has, and never in its place.
import { MEGABYTE, MOST_CAMPAIGN_MEGABYTES, areEqual, patchOf } from "../blocks.js";
import { ask } from "./elements.js";
import { Engine } from "./engine.js";
import { messageOf } from "./news.js";
import { whileDoing } from "./progress.js";
import { isCopyOfTurn, isFiled, stampOf } from "./saving.js";
import * as store from "./store.js";

/**
 * @param {string} fileName
 * @param {Patch} patch
 * @returns {Promise<Summary | undefined>} nothing, if the umpire thinks better of it
 */
async function examine(fileName, patch) {
  const engine = new Engine(fileName);
  try {
    await engine.run("apply", patch);
    const summary = await engine.run("summarise");
    const damage = await engine.run("check");
    const wanted = !damage || await ask(
      `“${fileName}” is damaged, and an earlier copy would be safer.\n\n${damage}`,
      { safe: "Leave it", bold: "Open it anyway" });
    return wanted ? summary : undefined;
  } catch (error) {
    throw new Error(`That file was not opened, and is as it was: ${messageOf(error)}`);
  } finally {
    engine.stop();
  }
}

/**
 * @param {Entry[]} entries
 * @param {Patch} patch
 */
async function findTwin(entries, patch) {
  for (const entry of entries.filter(({ size }) => size === patch.size)) {
    const stored = await store.read(entry.id, 0).catch(() => undefined);
    if (stored && areEqual(stored.patch, patch)) return stored.entry;
  }
  return undefined;
}

/**
 * @param {File} file
 * @param {FileSystemFileHandle} [handle] to write changes back through
 * @returns {Promise<string | undefined>} the id of the campaign to show
 */
export async function openFile(file, handle) {
  if (file.size > MOST_CAMPAIGN_MEGABYTES * MEGABYTE) {
    throw new Error(`“${file.name}” is over ${MOST_CAMPAIGN_MEGABYTES} MB, which is the limit ` +
      "in a browser. Open it with the installed Mudmarch.");
  }
  const patch = await patchOf(file);
  const summary = await examine(file.name, patch);
  if (!summary) return undefined;

  /** @type {(revision: number) => Pick<Entry, "filed" | "link">} */
  const notesAt = revision => ({
    filed: { revision, fileName: file.name, how: "opened" },
    ...(handle && !isCopyOfTurn(file.name) && { link: { handle, revision, stamp: stampOf(file) } }),
  });
  const kin = (await store.list()).filter(({ lineage }) => lineage === summary.lineage);
  const twin = await findTwin(kin, patch);
  // The latest is where the umpire left off, even if that was by undoing a turn.
  const [latest] = kin;
  const isBehind = latest && !(twin && twin.id === latest.id) &&
    (latest.turn > summary.turn || !isFiled(latest) || latest.changedAt > file.lastModified);
  if (isBehind && !await ask(
    `This browser has “${latest.name}” too, perhaps with work that “${file.name}” lacks. ` +
    `The browser's is at turn ${latest.turn}, and the file is at turn ${summary.turn}. Both are kept.`,
    { safe: "Carry on with the browser's", bold: "Open the file beside it" })) return latest.id;

  if (!twin) return (await whileDoing("Storing", store.add({ patch, summary }, notesAt(1)))).id;
  await store.note(twin.id, notesAt(twin.revision));
  return twin.id;
}

// A campaign file is stored and passed about in blocks, so that a change costs only its own size.

/** The size of SQLite's pages in a campaign. */
export const BLOCK_BYTES = 16 * 1024;

export const MEGABYTE = 2 ** 20;

/** The worker has the whole file in memory, and saving it takes as much again. */
export const MOST_CAMPAIGN_MEGABYTES = 256;

/** @param {number} size */
export function blockCount(size) {
  return Math.ceil(size / BLOCK_BYTES);
}

/**
 * @param {Blob} file
 * @returns {Promise<Patch>}
 */
export async function patchOf(file) {
  const whole = new Uint8Array(await file.arrayBuffer());
  const blocks = Array.from({ length: blockCount(file.size) }, (_, index) => ({
    index,
    bytes: whole.slice(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES),
  }));
  return { size: file.size, blocks };
}

/**
 * Whether two whole files are the same.
 * @param {Patch} one
 * @param {Patch} other
 */
export function areEqual(one, other) {
  return one.size === other.size && one.blocks.every(({ bytes }, index) => {
    const otherBytes = other.blocks[index].bytes;
    return bytes.every((byte, at) => byte === otherBytes[at]);
  });
}

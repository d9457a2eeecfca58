// Where a tab is: mudmarch.html?CAMPAIGN/PAGE. The part after # is left to the desk's own pages.

/** The front page belongs to the campaign that has yet to be started. */
export const NO_CAMPAIGN = "new";

/** @param {string} id */
export function firstPage(id) {
  return { id, page: "/" };
}

/**
 * @param {URL | Location} url
 * @returns {Address}
 */
export function addressOf({ search, hash }) {
  const parts = /^\?([a-z0-9]+)(\/.*)$/.exec(search);
  return parts ? { id: parts[1], page: parts[2] + hash } : firstPage(NO_CAMPAIGN);
}

/** @param {Address} address */
export function hrefOf({ id, page }) {
  return `?${id}${page}`;
}

/**
 * The page's path, query and fragment. The host is only there to make it a URL.
 * @param {Address} address
 */
export function partsOf({ page }) {
  return new URL(`http://desk.invalid${page}`);
}

/**
 * Where one of the desk's links leads.
 * @param {Address} from
 * @param {string} link
 * @returns {Address}
 */
export function follow(from, link) {
  const { pathname, search, hash } = new URL(link, partsOf(from));
  return { id: from.id, page: pathname + search + hash };
}

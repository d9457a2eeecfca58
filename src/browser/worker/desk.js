// The worker. It does the page's jobs through the C of engine.h, and keeps nothing that lasts.
/* global createEngine */
import { MEGABYTE } from "../blocks.js";
import { CampaignFile } from "./campaign_file.js";

const TASK_INPUT = "_task";

/** @type {Emscripten} */
let engine;
/** @type {CampaignFile} */
let file;

// What the C last said.
/** @type {Answer} */
let answer;
/** @type {Summary} */
let summary;
let failure = "";

/** @type {Listener} */
const listener = {
  answer: (status, type, saveAs, location) => (answer = { status, type, saveAs, location, body: [] }),
  body: bytes => answer.body.push(bytes),
  progress: (doing, share) => report({ doing, share }),
  failure: message => (failure = message),
  summary: (name, turn, date, lineage) => (summary = { name, turn, date, lineage }),
};

/** @param {Report} news */
function report(news) {
  postMessage(news);
}

/**
 * @param {string} name
 * @param {...(string | number | boolean)} values
 */
function callC(name, ...values) {
  return engine.ccall(name, "number", values.map(value => typeof value), values);
}

/**
 * For a function that is false when it fails.
 * @param {string} name
 * @param {...string} values
 */
function requireC(name, ...values) {
  if (!callC(name, ...values)) throw new Error(failure);
}

/** @param {Uint8Array} bytes */
function append(bytes) {
  const pointer = callC("malloc", bytes.length);
  engine.HEAPU8.set(bytes, pointer);
  callC("engine_append", pointer, bytes.length);
  callC("free", pointer);
}

/** @param {File} upload */
async function appendUpload(upload) {
  for (let at = 0; at < upload.size; at += MEGABYTE) {
    const piece = await upload.slice(at, at + MEGABYTE).arrayBuffer().catch(() => {
      throw new Error(`“${upload.name}” could not be read. Choose it again.`);
    });
    append(new Uint8Array(piece));
  }
}

/** @param {Call["values"]} values */
async function send(values) {
  const most = callC("engine_most_upload_megabytes");
  const size = values.reduce((sum, [, value]) => sum + (value instanceof File ? value.size : 0), 0);
  if (size > most * MEGABYTE) {
    throw new Error(`That upload is over the limit of ${most} MB. Zip or split it.`);
  }
  for (const [name, value] of values) {
    callC("engine_begin_value", name, value instanceof File ? value.name : "");
    if (value instanceof File) await appendUpload(value);
    else append(new TextEncoder().encode(value));
  }
}

/** @type {Jobs} */
const jobs = {
  async start(code, fileName) {
    engine = await createEngine({
      listener,
      /** @type {(imports: WebAssembly.Imports, take: Function) => object} */
      instantiateWasm: (imports, take) => take(new WebAssembly.Instance(code, imports)) || {},
    });
    file = new CampaignFile(engine.FS, fileName);
    requireC("engine_start", fileName);
  },

  apply: patch => file.apply(patch),
  whole: () => file.read(() => true),
  check: () => (callC("engine_check") ? "" : failure),

  summarise() {
    requireC("engine_summarise");
    return summary;
  },

  async answer({ path, posted, values }) {
    await send(values);
    callC("engine_answer", path, posted);
    const patch = file.takeChanges();
    const milestone = Boolean(answer.location) && values.some(
      ([name, task]) => name === TASK_INPUT && callC("engine_is_milestone", String(task)));
    return { answer, change: patch && { patch, summary: jobs.summarise() }, milestone };
  },
};

/** @param {unknown} error */
function wordsFor(error) {
  if (error instanceof Error && error.name === "Error") return error.message;
  return `Mudmarch had to stop, perhaps for want of memory (${error}). Try less at once.`;
}

/** @param {MessageEvent<{job: keyof Jobs, values: unknown[]}>} message */
self.onmessage = async ({ data: { job, values } }) => {
  try {
    report({ result: await Reflect.apply(jobs[job], jobs, values) });
  } catch (error) {
    report({ failure: wordsFor(error) });
  }
};

// A worker that runs the desk, as the page sees it.
/* global WORKER_SOURCE, DecompressionStream */
import { showProgress, unlessCancelled } from "./progress.js";

const WORKER_ADDRESS = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** @param {string} base64 */
async function compile(base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

const code = compile(/** @type {HTMLScriptElement} */ (document.getElementById("engine")).text);

export class Engine {
  /** @param {string} fileName what the desk's messages will call the campaign */
  constructor(fileName) {
    this.worker = new Worker(WORKER_ADDRESS);
    this.started = code.then(compiled => this.post("start", [compiled, fileName]));
  }

  /**
   * One job at a time. After any failure, the engine is fit only to be stopped.
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Parameters<Jobs[Job]>} values
   * @returns {Promise<Awaited<ReturnType<Jobs[Job]>>>}
   */
  async run(job, ...values) {
    await this.started;
    return unlessCancelled(this.post(job, values));
  }

  /**
   * @param {keyof Jobs} job
   * @param {unknown[]} values
   * @returns {Promise<any>}
   */
  post(job, values) {
    return new Promise((resolve, reject) => {
      this.worker.onerror = () => reject(new Error("This browser would not run Mudmarch's engine."));
      /** @param {MessageEvent<Report>} message */
      this.worker.onmessage = ({ data }) => {
        if ("doing" in data) showProgress(data.doing, data.share);
        else if ("failure" in data) reject(new Error(data.failure));
        else resolve(data.result);
      };
      this.worker.postMessage({ job, values });
    });
  }

  stop() {
    this.worker.terminate();
  }
}

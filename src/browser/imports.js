// An Emscripten library, which hands the page_ functions of engine.h to worker/desk.js.
/* global mergeInto, LibraryManager, Module, UTF8ToString, HEAPU8 */

/** @type {Record<string, (...numbers: number[]) => void>} */
const IMPORTS = {
  page_answer: function (status, type, saveAs, location) {
    Module.listener.answer(status, UTF8ToString(type), UTF8ToString(saveAs), UTF8ToString(location));
  },
  page_body: function (bytes, size) {
    Module.listener.body(HEAPU8.slice(bytes, bytes + size));
  },
  page_progress: function (doing, share) {
    Module.listener.progress(UTF8ToString(doing), share);
  },
  page_failure: function (message) {
    Module.listener.failure(UTF8ToString(message));
  },
  page_summary: function (name, turn, date, lineage) {
    Module.listener.summary(UTF8ToString(name), turn, UTF8ToString(date), UTF8ToString(lineage));
  },
};

mergeInto(LibraryManager.library, IMPORTS);

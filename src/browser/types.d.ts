// What the page, the worker and the browser's store hand to each other.

/** What a campaign is called, and where it stands. */
interface Summary {
  name: string;
  turn: number;
  date: string;
  lineage: string;
}

/** A piece of a campaign file, of BLOCK_BYTES unless it is the last. */
interface Block {
  index: number;
  bytes: Uint8Array;
}

/** What turns one state of a file into a later one. */
interface Patch {
  size: number;
  blocks: Block[];
}

/** A campaign in the browser's store. Each change adds one to its revision. */
interface Entry extends Summary {
  id: string;
  revision: number;
  size: number;
  changedAt: number;
  filed?: Filing;
  link?: Link;
}

/** The latest revision that some file of the umpire's was given, or was opened with. */
interface Filing {
  revision: number;
  fileName: string;
  how: "opened" | "written" | "downloaded";
}

/** A file that takes every change. Its stamp shows whether anything else has written to it. */
interface Link {
  handle: FileSystemFileHandle;
  revision: number;
  stamp: string;
}

interface Call {
  path: string;
  posted: boolean;
  values: [string, string | File][];
}

/** Texts are empty where the desk gave none. */
interface Answer {
  status: number;
  type: string;
  saveAs: string;
  location: string;
  body: Uint8Array[];
}

interface Change {
  patch: Patch;
  summary: Summary;
}

/** What the worker can be asked to do. */
interface Jobs {
  start(code: WebAssembly.Module, fileName: string): Promise<void>;
  apply(patch: Patch): void;
  whole(): Patch;
  summarise(): Summary;
  /** What is damaged, or nothing. */
  check(): string;
  answer(call: Call): Promise<{ answer: Answer; change?: Change; milestone: boolean }>;
}

type Report = { result: unknown } | { failure: string } | { doing: string; share: number };

/** A page of the desk, as `serve` would have it, in one campaign. */
interface Address {
  id: string;
  page: string;
}

// scripts/pack-browser.py supplies these.
declare const WORKER_SOURCE: string;
declare const PAGE_SCRIPTS: Record<string, () => void>;
declare const EDITION_CSS: string;

// Emscripten supplies these.
declare function createEngine(settings: object): Promise<Emscripten>;
declare function mergeInto(library: object, functions: object): void;
declare function UTF8ToString(pointer: number): string;
declare const LibraryManager: { library: object };
declare const Module: { listener: Listener };
declare const HEAPU8: Uint8Array;

interface Listener {
  answer(status: number, type: string, saveAs: string, location: string): void;
  body(bytes: Uint8Array): void;
  progress(doing: string, share: number): void;
  failure(message: string): void;
  summary(name: string, turn: number, date: string, lineage: string): void;
}

interface Emscripten {
  FS: MemoryFiles;
  HEAPU8: Uint8Array;
  ccall(name: string, returns: "number", types: string[], values: unknown[]): number;
}

interface MemoryStream {
  path: string;
  position: number;
}

interface MemoryFiles {
  analyzePath(path: string): { exists: boolean };
  stat(path: string): { ino: number; size: number };
  truncate(path: string, size: number): void;
  mkdir(path: string): void;
  chdir(path: string): void;
  open(path: string, mode: string): MemoryStream;
  close(stream: MemoryStream): void;
  read(stream: MemoryStream, to: Uint8Array, from: number, size: number, at: number): number;
  write(stream: MemoryStream, bytes: Uint8Array, from: number, size: number, at?: number): number;
}

// Parts of the web that TypeScript 4.8 has not heard of.
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: "gzip");
}

interface Window {
  showOpenFilePicker?(options: object): Promise<FileSystemFileHandle[]>;
  showSaveFilePicker?(options: object): Promise<FileSystemFileHandle>;
}

interface FileSystemFileHandle {
  requestPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
  createWritable(options: { keepExistingData: boolean }): Promise<{
    write(piece: { type: "write"; position: number; data: Uint8Array }): Promise<void>;
    truncate(size: number): Promise<void>;
    close(): Promise<void>;
  }>;
}

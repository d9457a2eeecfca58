// scripts/pack-browser.py supplies these.
declare const RELEASE: string;
declare const FILES: string[];

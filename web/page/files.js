// Files that the user gives, and files that the user saves.

import { html } from "./dom.js";
import { say } from "./words.js";

/** With their encoding, more would pass the server's limit on a request. */
const MOST_MEGABYTES = 24;
/** Local storage must hold it. */
const MOST_TEXT_BYTES = 1e6;

/** @param {string} name @param {BlobPart} content */
export function save(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  html("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** @param {Attachment} attachment */
export function saveAttachment({ name, base64 }) {
  save(name, Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
}

/** @param {File} file @param {number} together How many files a request may have. @returns {Promise<Attachment>} */
export function attach(file, together = 1) {
  return new Promise((resolve, reject) => {
    if (file.size * together > MOST_MEGABYTES * 1e6) throw new Error(say("tooLarge", MOST_MEGABYTES / together));
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(say("unreadableFile")));
    reader.readAsDataURL(file);
  });
}

/** @param {File} file */
export async function readText(file) {
  const text = file.size <= MOST_TEXT_BYTES ? await file.text().catch(() => undefined) : undefined;
  if (text === undefined || text.includes("\ufffd") || text.includes("\0")) throw new Error(say("notText", file.name));
  return text;
}

/** A place to drop a file, or to choose one. @param {string} label @param {string} accept @param {(file: File) => unknown} take */
export function dropZone(label, accept, take) {
  const input = html("input", { type: "file", accept });
  const zone = html("label", { className: "drop" }, label, input);
  input.onchange = () => {
    if (input.files?.[0]) take(input.files[0]);
    // The same file may be chosen again once it has been corrected.
    input.value = "";
  };
  zone.ondragover = (event) => event.preventDefault();
  zone.ondrop = (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) take(event.dataTransfer.files[0]);
  };
  return zone;
}

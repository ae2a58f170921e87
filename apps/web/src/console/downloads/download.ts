/** This is long enough for the browser to start saving, even if it first asks where to save. */
const OBJECT_URL_TTL_MS = 60_000;

/** Makes the browser save the blob as a file. */
export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), OBJECT_URL_TTL_MS);
}

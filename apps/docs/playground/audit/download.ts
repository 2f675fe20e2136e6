/** Downloads `content` under the name of `source`, with `suffix` in place of its extensions. */
export function downloadFile(content: BlobPart, source: File, suffix: string): void {
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  const download = source.name.replace(/(\.\w+)?(\.gz)?$/, suffix);
  Object.assign(document.createElement("a"), { href: url, download }).click();
  URL.revokeObjectURL(url);
}

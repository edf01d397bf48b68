// Files for the visitor to keep.

import { asImage } from "./board.js";
import { element } from "./dom.js";
import { work } from "./work.js";

const LARGEST_SIDE = 4000;

/** Drawn by the browser, which has fonts for every script. @param {string} svg @returns {Promise<Blob>} */
export async function asPng(svg) {
  const image = element("img", { src: asImage(svg) });
  await image.decode();
  const zoom = Math.min(2, LARGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.round(image.width * zoom), Math.round(image.height * zoom));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Named after the title. Returns the name. @type {(data: Blob | string, what: string, extension: string) => string} */
export function save(data, what, extension) {
  const words = work.verdict?.title?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["puzzle"];
  const stem = [...words.join("-")].slice(0, 60).join("");
  const download = `${stem}${what && `-${what}`}.${extension}`;
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  element("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return download;
}

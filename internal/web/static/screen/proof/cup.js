// How dice follow from a seed, as docs/dice.md describes it. It shares no code with the server's.
import { sha256 } from "../vendored/sha256.js";

const CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];
const DOUBLE_ROUND = [
  [0, 4, 8, 12],
  [1, 5, 9, 13],
  [2, 6, 10, 14],
  [3, 7, 11, 15],
  [0, 5, 10, 15],
  [1, 6, 11, 12],
  [2, 7, 8, 13],
  [3, 4, 9, 14],
];
const MAX_UINT64 = 2n ** 64n - 1n;

/**
 * @param {Uint8Array} seed
 * @param {number} round
 * @param {number} who
 * @param {string} purpose
 */
export function derive(seed, round, who, purpose) {
  const bytes = Uint8Array.of(...seed, ...new Uint8Array(16), ...new TextEncoder().encode(purpose));
  const view = new DataView(bytes.buffer);
  view.setBigUint64(32, BigInt(round));
  view.setBigUint64(40, BigInt(who));
  return sha256(bytes);
}

/** @type {(word: number, by: number) => number} */
const rotateLeft = (word, by) => (word << by) | (word >>> (32 - by));

/**
 * @param {number[]} key
 * @param {number} counter
 */
function block(key, counter) {
  const x = Uint32Array.of(...CONSTANTS, ...key, counter, 0, 0, 0);
  for (let round = 0; round < 4; round++) {
    for (const [a, b, c, d] of DOUBLE_ROUND) {
      x[a] += x[b];
      x[d] = rotateLeft(x[d] ^ x[a], 16);
      x[c] += x[d];
      x[b] = rotateLeft(x[b] ^ x[c], 12);
      x[a] += x[b];
      x[d] = rotateLeft(x[d] ^ x[a], 8);
      x[c] += x[d];
      x[b] = rotateLeft(x[b] ^ x[c], 7);
    }
  }
  key.forEach((word, i) => (x[4 + i] += word));
  return x;
}

/**
 * ChaCha8Rand. Most cups give one number, so blocks are made only as they are needed.
 * @param {Uint8Array} bytes
 * @returns {Generator<bigint, never>}
 */
export function* cup(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  let key = Array.from({ length: 8 }, (_, i) => view.getUint32(4 * i, true));
  for (let counter = 0; ; counter = (counter + 4) % 16) {
    const four = [0, 1, 2, 3].map((i) => block(key, counter + i));
    const words = [];
    for (let i = 0; i < 64; i++) words.push(four[i % 4][i >> 2]);
    if (counter === 12) key = words.splice(-8);
    for (let i = 0; i < words.length; i += 2) yield BigInt(words[i]) | (BigInt(words[i + 1]) << 32n);
  }
}

/** @typedef {ReturnType<typeof cup>} Cup */

/**
 * @param {Cup} numbers
 * @param {number} sides
 */
export function die(numbers, sides) {
  const n = BigInt(sides);
  for (;;) {
    const { value } = numbers.next();
    if (value < MAX_UINT64 - (MAX_UINT64 % n)) return Number(value % n) + 1;
  }
}

/**
 * @param {Cup} numbers
 * @param {number[]} items
 */
export function shuffled(numbers, items) {
  const list = [...items];
  for (let i = list.length - 1; i > 0; i--) {
    const j = die(numbers, i + 1) - 1;
    [list[i], list[j]] = [list[j], list[i]];
  }
  return list;
}

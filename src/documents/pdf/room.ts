import type { Stroke } from './drawing.ts';
import { endsOf } from './strikes.ts';
import { dropTo, isLevel, type PositionedWord, type Value } from './values.ts';

/** Finds a value's place where the blank is a drawn line or white space: inside a line of text, or at either end. */

/** A level line on the page. */
export interface Rule {
  left: number;
  right: number;
  y: number;
}

/** The word that a value goes with, and the stretch of that word's line that it takes. */
export interface Room {
  host: PositionedWord;
  left: number;
  right: number;
}

interface Surroundings {
  before: PositionedWord | undefined;
  after: PositionedWord | undefined;
  /** The line that the value is written on. */
  rule: Rule | undefined;
  /** From where the value or its line starts to where either ends. */
  left: number;
  right: number;
  size: number;
}

/** How far a value may stand from the word beside it, and from a label, in times the size of the print. */
const [NEAR, NEAR_LABEL] = [3, 16];
/** A narrower gap is a space between words. */
const NARROWEST = 0.8;

export function rulesOf(strokes: Stroke[], direction: number): Rule[] {
  return strokes
    .map((stroke) => endsOf(stroke, direction))
    .filter(([start, end]) => Math.abs(end[1] - start[1]) < 1 && end[0] - start[0] > 10)
    .map(([[left, y], [right]]) => ({ left, right, y }));
}

export function roomFor(value: Value, words: PositionedWord[], rules: Rule[]): Room | undefined {
  const around = surroundingsOf(value, words, rules);
  const host = around && hostOf(value, around);
  if (!around || !host) return undefined;

  // A value is drawn up to its neighbours, since the room around it would otherwise read as the gap between two cells.
  const { before, after, rule, left, right, size } = around;
  const runsOn = !!after && (host === after || isInside(value, around)) && /^[\p{Ll},.;)%(]/u.test(after.word.text);
  const isTight = host === before && (runsOn || !!rule || value.source !== 'page' || host.word.text.endsWith(':'));
  const last = after ? after.left - (/^[,.;)]/.test(after.word.text) ? 0 : size / 4) : Infinity;
  return {
    host,
    left: isTight && left - host.right > size * 0.1 ? host.right + size / 4 : left,
    right: runsOn ? last : Math.min(right, last),
  };
}

function surroundingsOf(value: Value, words: PositionedWord[], rules: Rule[]): Surroundings | undefined {
  const drawnAt = value.words[0]?.index ?? Infinity;
  const level = words.filter((word) => word.index < drawnAt && isLevel(value, word));
  const [nearest] = level.toSorted((a, b) => dropTo(value, a) - dropTo(value, b));
  if (!nearest) return undefined;
  const { size } = nearest;
  const line = level.filter(({ y }) => Math.abs(y - nearest.y) < size * 0.5).toSorted((a, b) => a.left - b.left);
  const before = line.findLast(({ right }) => right < value.left + size * 0.6);
  const after = line.find(({ left }) => left > value.left + size * 0.3);
  const isOverText = !!before && before.roomAfter < Math.max(size * NARROWEST, value.left - before.right);
  if (isOverText || before?.index === drawnAt - 1) return undefined;

  const rule = ruleUnder(value, nearest, line, rules);
  const [left, right] = [Math.min(value.left, rule?.left ?? Infinity), Math.max(value.right, rule?.right ?? -Infinity)];
  return { before, after, rule, left, right, size };
}

/** Columns, cells and remarks in the margin also stand beside a line, so being near is not enough. */
function hostOf(value: Value, around: Surroundings): PositionedWord | undefined {
  const { before, after, rule, left, right, size } = around;
  const { source } = value;
  if (source === 'stamp' && !rule) return undefined;
  const isMeantFor = (word: PositionedWord): boolean =>
    !!rule || source === 'field' || source === 'box' || !!value.follows?.(word);

  const opens = after && after.roomBefore > size * NARROWEST && after.left - right < size * NEAR && isMeantFor(after);
  // A check box goes with the words after it.
  if (opens && (source === 'box' || !before)) return after;
  if (!before || isInside(value, around)) return before;
  const isLabel = before.word.text.endsWith(':');
  const isNear = left - before.right < size * (isLabel || source === 'field' ? NEAR_LABEL : NEAR);
  if (isNear && (isMeantFor(before) || (isLabel && source === 'typed'))) return before;
  return opens ? after : undefined;
}

/** Whether a value fits between two words that were drawn one after the other. */
function isInside(value: Value, { before, after, rule, size }: Surroundings): boolean {
  return !!before && after?.index === before.index + 1 && (!!rule || value.right < after.left + size * 2);
}

/** A table's rule is no line to write on: it meets other rules, or runs under the words beside the value. */
function ruleUnder(value: Value, { y, size }: PositionedWord, line: PositionedWord[], rules: Rule[]): Rule | undefined {
  const level = rules.filter((rule) => rule.y > y - size * 0.15 && rule.y < y + size * 0.45);
  const own = level.find(({ left, right }) => left < value.left + size * 1.5 && right > value.left + size * 0.5);
  if (!own) return undefined;
  const isJoined = level.some((other) => other !== own && other.left < own.right + 2 && other.right > own.left - 2);
  return isJoined || line.some(({ left, right }) => left > own.left - 1 && right < own.right + 1) ? undefined : own;
}

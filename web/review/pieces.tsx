import { createElement, type ReactNode } from 'react';
import type { DiffSegment } from '../../src/domain/word-changes.ts';

const TAGS = { kept: 'span', removed: 'del', added: 'ins' };

/** A text with its deleted words struck through and its new ones underlined. */
export function Pieces({ pieces }: { pieces: DiffSegment[] }): ReactNode {
  return pieces.map(({ text, change }, index) => createElement(TAGS[change], { key: index }, text));
}

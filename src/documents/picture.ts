import type { ExtractedBlocks, Progress } from './block.ts';
import { toBlocks } from './layout/blocks.ts';
import { recognise } from './ocr.ts';

/** A photo, or a scan of one page or more. It is taken to have 300 dots an inch. */
export async function readPicture(bytes: Uint8Array, onProgress: Progress): Promise<ExtractedBlocks> {
  onProgress(0, 1);
  const pages = await recognise(bytes, { left: 0, top: 842, scale: 300 / 72 });
  return {
    blocks: toBlocks(pages.map(({ words }) => words)),
    pages: pages.length,
    unreadPages: pages.flatMap(({ isLegible }, index) => (isLegible ? [] : [index + 1])),
    withheld: [],
    warnings: pages.flatMap(({ failure }) => failure ?? []),
  };
}

import { formatBytes, formatShare, message, type Message } from '../texts/index.ts';
import type { Language } from '../texts/language.ts';

/** An admin's consent to download the embedded chat model, and how far that download is. An instance has one. */
export interface ModelDownload {
  name: string;
  bytes: number;
  /** From 0 to 1. */
  share: number;
  state: 'running' | 'done' | 'stopped' | 'failed';
  failure?: Message;
}

/** The subject of the cards that show the download, and of its audit events. */
export const DOWNLOAD_SUBJECT = 'model-download';

export function downloadStatus({ name, bytes, share, state, failure }: ModelDownload, language: Language): Message {
  if (state === 'failed') return failure ?? message('unexpected');
  if (state !== 'running') return message(`download.${state}`, { name });
  return message('download.running', { name, share: formatShare(share, language), size: formatBytes(bytes, language) });
}

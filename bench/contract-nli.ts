import { readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Split {
  labels: Record<string, { hypothesis: string }>;
  documents: {
    id: number;
    text: string;
    spans: [number, number][];
    annotation_sets: { annotations: Record<string, { choice: string; spans: number[] }> }[];
  }[];
}

export function contractNli(folder: string) {
  const split = JSON.parse(readFileSync(join(folder, 'dev.json'), 'utf8')) as Split;
  const contracts = split.documents.map(({ id, text, ...document }) => {
    const spans = document.spans.map((span) => text.slice(...span));
    const labels = Object.entries(document.annotation_sets[0]?.annotations ?? {}).map(([key, label]) => ({
      statement: split.labels[key]?.hypothesis ?? '',
      evidence: label.spans.map((at) => spans[at] ?? ''),
    }));
    return { id, text, spans, labels };
  });
  return { contracts, statements: Object.values(split.labels).map(({ hypothesis }) => hypothesis) };
}

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A PDF, with text that people labelled in it and the pages on which that text starts. */
export interface Labelled {
  path: string;
  spans: { text: string; pages: number[] }[];
}

interface Nda {
  id: number;
  file_name: string;
  text: string;
  spans: [number, number][];
}

interface Filing {
  pdf: string;
  labels: Record<string, { spans: { text: string; start_pages: number[] }[] }>;
}

/** From a folder of ContractNLI or of CUAD. */
export function labelledIn(folder: string): Labelled[] {
  const json = (name: string): unknown => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  if (existsSync(join(folder, 'labels.json'))) {
    return (json('labels.json') as Filing[]).map(({ pdf, labels }) => ({
      path: join(folder, pdf),
      spans: Object.values(labels)
        .flatMap(({ spans }) => spans.map(({ text, start_pages: pages }) => ({ text, pages })))
        .filter(({ pages }) => pages.length > 0),
    }));
  }
  const pagesOf = json('pages.json') as Record<string, Record<string, number[]>>;
  return (json('dev.json') as { documents: Nda[] }).documents.flatMap(({ id, file_name: name, text, spans }) => {
    const path = [name, `${id}.pdf`].map((file) => join(folder, 'pdf', file)).find(existsSync);
    const own = Object.entries(pagesOf[id] ?? {}).map(([span, pages]) => ({
      text: text.slice(...(spans[Number(span)] ?? [])),
      pages,
    }));
    return path ? [{ path, spans: own.filter(({ pages }) => pages.length > 0) }] : [];
  });
}

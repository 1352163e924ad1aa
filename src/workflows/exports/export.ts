import { z } from 'zod';
import { sha256 } from '../../base/hash.ts';
import type { Actor } from '../../base/person.ts';
import { parseInput } from '../../base/problem.ts';
import { DOCX, XLSX, type Exported } from '../../domain/document.ts';
import { markupOf } from '../../domain/markup.ts';
import { Format } from '../../domain/review.ts';
import type { Store } from '../../store/store.ts';
import type { ValidatedReview } from '../gate.ts';
import { viewOf } from '../view.ts';
import { amendmentsTo } from './amendments.ts';
import { reportOf, type Report } from './report.ts';

type Write = (report: Report, from: ValidatedReview, documents: Store['documents']) => Promise<Uint8Array>;

/** These libraries are large, so each is loaded by the first export that needs it. */
const WRITERS: Record<Format, { type: string; write: Write }> = {
  docx: { type: DOCX, write: async (report) => (await import('./docx.ts')).toDocx(report) },
  xlsx: { type: XLSX, write: async (report) => (await import('./xlsx.ts')).toXlsx(report) },
  json: {
    type: 'application/json',
    write({ notice, metadata }, { review, proposal, validator, validatedAt }) {
      const json = { notice, aiGenerated: true, ...viewOf(review, proposal), validator, validatedAt, metadata };
      return Promise.resolve(Buffer.from(`${JSON.stringify(json, null, 2)}\n`));
    },
  },
  pdf: {
    type: 'application/pdf',
    write: async (report, { review: { document } }, documents) =>
      (await import('./pdf.ts')).toPdf(report, await documents.reading(document), await documents.original(document)),
  },
  redline: {
    type: DOCX,
    async write(_, { review: { document, language }, proposal, validatedAt: date }, documents) {
      const [reading, bytes] = await Promise.all([documents.reading(document), documents.original(document)]);
      const source = { name: document.name, reading, bytes, language: reading.language ?? language, date };
      return (await import('./redline.ts')).toRedline(amendmentsTo(markupOf(proposal, reading.passages)), source);
    },
  },
};

/** Writes the file, and records who took it. */
export async function exportReview(
  from: ValidatedReview,
  asked: unknown,
  actor: Pick<Actor, 'id'>,
  { audit, documents }: Pick<Store, 'audit' | 'documents'>,
): Promise<Exported> {
  const { format } = parseInput(z.object({ format: Format }), { format: asked });
  const { id, version, document } = from.review;
  const report = reportOf(from);
  const bytes = await WRITERS[format].write(report, from, documents);
  const details = { format, file: sha256(bytes) };
  await audit.append({ type: 'workflow.exported', actor: actor.id, subject: id, version, details });

  const stem = document.name
    .replace(/\.\w{1,8}$/, '')
    .replace(/[^\p{L}\d._-]+/gu, '-')
    .replace(/^[.-]+/, '');
  return {
    // The other side need not know how many versions it took.
    name: `${stem || 'document'}-${format === 'redline' ? 'redline.docx' : `${report.say('export.file')}-v${version}.${format}`}`,
    type: WRITERS[format].type,
    bytes,
  };
}

import { z } from 'zod';
import type { Actor } from '../../base/person.ts';
import { parseInput } from '../../base/problem.ts';
import { sha256 } from '../../base/text.ts';
import type { Audit } from '../../store/audit.ts';
import type { ValidatedReview } from '../gate.ts';
import { viewOf } from '../view.ts';
import { reportOf, type Report } from './report.ts';
import { DOCX, XLSX, type Exported } from './types.ts';

export const Format = z.enum(['docx', 'xlsx', 'json'], 'must be docx, xlsx or json');
export type Format = z.infer<typeof Format>;

/** The two Office libraries are large, so each is loaded by the first export that needs it. */
const WRITERS: Record<Format, { type: string; write(report: Report, from: ValidatedReview): Promise<Uint8Array> }> = {
  docx: {
    type: DOCX,
    write: async (report) => (await import('./docx.ts')).toDocx(report),
  },
  xlsx: { type: XLSX, write: async (report) => (await import('./xlsx.ts')).toXlsx(report) },
  json: {
    type: 'application/json',
    write({ notice, metadata }, { review, proposal, validator, validatedAt }) {
      const json = { notice, aiGenerated: true, validator, validatedAt, ...viewOf(review, proposal), metadata };
      return Promise.resolve(Buffer.from(`${JSON.stringify(json, null, 2)}\n`));
    },
  },
};

/** Writes the file, and records who took it. */
export async function exportReview(
  from: ValidatedReview,
  asked: unknown,
  actor: Pick<Actor, 'id'>,
  audit: Audit,
): Promise<Exported> {
  const { format } = parseInput(z.object({ format: Format }), { format: asked });
  const { id, version, document } = from.review;
  const report = reportOf(from);
  const bytes = await WRITERS[format].write(report, from);
  const details = { format, file: sha256(bytes) };
  await audit.append({ type: 'workflow.exported', actor: actor.id, subject: id, version, details });

  const stem = document.name
    .replace(/\.\w{1,8}$/, '')
    .replace(/[^\p{L}\d._-]+/gu, '-')
    .replace(/^[.-]+/, '');
  return {
    name: `${stem || 'document'}-${report.say('export.file')}-v${version}.${format}`,
    type: WRITERS[format].type,
    bytes,
  };
}

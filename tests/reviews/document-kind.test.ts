import { describe, expect, test } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { profileOf } from '../../src/documents/profile/profile.ts';
import { looksLikePolicy } from '../../src/workflows/employer-context.ts';
import { docx, paragraph, pdf } from '../support/files.ts';

const LETTERHEAD = ['Acme SA', 'Rue Haute 12', '1000 Brussels', 'E-mail: legal@acme.example', 'Ref. 2026/14'];
const CLAUSES = ['1. Confidentiality undertaking', 'Each party keeps the information of the other secret.'];

const OPENINGS: [string, string[]][] = [
  ['nda', ['Acme SA', 'Mutual Non-Disclosure Agreement', 'This Agreement is made between Acme SA and Beta NV.']],
  ['nda', [...LETTERHEAD, 'CONFIDENTIALITY AGREEMENT', 'between Acme SA and Beta NV, who agree as follows.']],
  ['nda', ['Bruxelles, le 3 mai 2026', 'Accord de confidentialité', 'entre Acme SA et Beta SRL, qui sont convenues.']],
  ['nda', [...LETTERHEAD, 'Geheimhoudingsovereenkomst', 'tussen Acme NV en Beta BV.']],
  ['nda', ['This Non-Disclosure Agreement is made by Acme SA and Beta NV.']],
  ['nda', [`Non-Disclosure Agreement ${'_'.repeat(200)}`]],
  ['dpa', [...LETTERHEAD, 'Verwerkersovereenkomst', 'tussen Acme NV en Beta BV.']],
  ['hr_policy', [...LETTERHEAD, 'Telework policy', 'This policy applies to all staff.']],
  ['hr_policy', ['Acme SA', '3 mai 2026', 'Version 2', 'Politique de télétravail']],
  ['hr_policy', [...LETTERHEAD, 'Arbeidsreglement']],
  ['commercial', [...LETTERHEAD, 'Privacy policy']],
  ['commercial', ['Ref. NDA-2026-14', 'Services Agreement', 'Non-disclosure agreement: 3 May 2026']],
  ['commercial', ['Services Agreement', 'This Agreement replaces the Non-Disclosure Agreement of 3 May.']],
  ['commercial', ['Acme SA', 'The parties have signed a non-disclosure agreement.']],
  ['commercial', ['Contrat de services', "faisant suite à l'accord de confidentialité du 3 mai"]],
  ['commercial', ['Dienstenovereenkomst', 'Partijen hebben een geheimhoudingsovereenkomst gesloten.']],
  ['commercial', ['Hosting Agreement', 'Acceptable use policy']],
  ['commercial', ['Acme SA']],
];

const FORMATS = {
  text: (lines: string[]) => ({ name: 'a.txt', bytes: new TextEncoder().encode(lines.join('\n')) }),
  Markdown: (lines: string[]) => ({ name: 'a.md', bytes: new TextEncoder().encode(lines.join('\n')) }),
  Word: (lines: string[]) => docx(lines.map((line) => paragraph(line)).join('')),
  PDF: (lines: string[]) => pdf([lines]),
};

describe.each(Object.entries(FORMATS))('in %s', (_, fileOf) => {
  test.each(OPENINGS)('the kind is %s after %j', async (kind, opening) => {
    const reading = await parse(await fileOf([...opening, '', ...CLAUSES]));
    expect(looksLikePolicy(reading) ? 'hr_policy' : profileOf(reading).kind).toBe(kind);
  });
});

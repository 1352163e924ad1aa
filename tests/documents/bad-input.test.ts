import { zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parse } from '../../src/documents/parse.ts';
import { readDocument } from '../../src/documents/read.ts';
import { docx, lockedPdf, pdf } from '../support/files.ts';
import { example } from '../support/nemo.ts';

const file = (name: string, ...parts: (string | Uint8Array)[]) => ({
  name,
  bytes: new Uint8Array(Buffer.concat(parts.map((part) => Buffer.from(part)))),
});
const start = (name: string) => file(name, example(name).bytes.slice(0, 3000));
const OLD_OFFICE = Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.alloc(600)]);

test.each([
  ['no bytes', () => file('a.pdf'), 'is empty'],
  ['only white space', () => file('a.txt', ' \n\t\n'), 'is empty'],
  ['a Word file without text', () => docx('<w:p/>'), 'is empty'],
  ['half a PDF', () => start('hosting-contract.fr.pdf'), 'is damaged'],
  ['half a Word file', () => start('logistics-contract.nl.docx'), 'is damaged'],
  ['text named .pdf', () => file('a.pdf', 'Access denied'), 'is damaged'],
  ['a PDF with a password', lockedPdf, 'password'],
  [
    'a Word file with a password',
    () => file('a.docx', OLD_OFFICE, Buffer.from('EncryptedPackage', 'utf16le')),
    'password',
  ],
  ['an old presentation', () => file('a.doc', OLD_OFFICE, Buffer.from('PowerPoint', 'utf16le')), 'is not supported'],
  ['half an Outlook message', () => file('a.msg', OLD_OFFICE, Buffer.from('__substg1.0_', 'utf16le')), 'is damaged'],
  [
    'an archive that unpacks past the limit',
    () => file('a.docx', zipSync({ 'word/document.xml': new Uint8Array(101 * 2 ** 20) }, { level: 1 })),
    'limit of 1,000 pages',
  ],
  ['301 scanned pages', () => pdf(Array.from({ length: 301 }, () => 'scan')), 'the limit is 300'],
  ['an archive', () => file('a.zip', zipSync({ 'a.txt': new Uint8Array(9) })), '(zip) is not supported'],
  ['a sign-in page', () => file('a.pdf', '\n<!DOCTYPE html><html><body>Sign in</body></html>'), 'sign-in page'],
  ['a scan of nothing legible', () => pdf(['scan']), 'No legible text'],
  [
    'text in a code page of DOS',
    () => file('a.txt', Buffer.from('Contrat\nLe d\x82lai', 'latin1')),
    'UTF-8 encoding (line 2)',
  ],
  ['a file over 50 MB', () => file('a.pdf', new Uint8Array(50 * 1024 * 1024 + 1)), 'the limit is 50 MB'],
  ['a PDF of 1,001 pages', () => pdf(Array.from({ length: 1001 }, () => [])), 'has 1001 pages'],
  ['as much text as that', () => file('a.txt', 'A term. '.repeat(400_000)), 'limit of 1,000 pages'],
])('%s is refused with the cause', async (_, make, cause) => {
  await expect(readDocument(await make())).rejects.toThrow(cause);
});

test('the bytes give the type, whatever the name', async () => {
  expect(await readDocument({ ...example('hosting-contract.fr.pdf'), name: 'scan.docx' })).toMatchObject({
    format: 'pdf',
  });
});

test.each([{ stuckMs: 1 }, { memoryMb: 64 }])(
  'a reading is stopped at its cap, and harms no other: %o',
  async (caps) => {
    const [stopped, other] = await Promise.allSettled([
      readDocument(file('a.txt', 'A term. '.repeat(300_000)), caps),
      readDocument(example('hosting-contract.fr.pdf')),
    ]);
    expect(stopped.reason.message).toContain('too much time or memory');
    expect(other.value.pages).toBe(4);
  },
);

test.each([
  ['an older format', () => file('a.rtf', '{\\rtf1 The fee is fixed.}'), 'needs LibreOffice'],
  ['a scan', () => pdf(['scan']), 'tesseract is not installed'],
])('%s names the program that it lacks', async (_, make, cause) => {
  const given = await make();
  vi.stubEnv('PATH', '/nowhere');
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(parse(given)).rejects.toThrow(cause);
});

import { Problem, problem } from '../../base/problem.ts';
import { shorten, tidy } from '../../base/text.ts';
import type { File } from '../../domain/document.ts';
import type { ParsedDocument } from '../../domain/passage.ts';
import { message } from '../../texts/index.ts';
import { MAX_FILES } from '../limits.ts';
import { annexesLast, mergeDocuments, type ParsedFile } from '../multi-file.ts';
import { Pdf } from './pdfium.ts';

/** What programs attach for each other: an invoice's data, a signature's proof or a printer's settings. */
const NO_DOCUMENT = /\.(?:xml|xmp|xsd|json|joboptions|p7[bcms]|cer|crt|der|pem|ts[rt]|c2pa|swf|icc)$/i;
/** The page that a portfolio shows in a viewer that cannot open it. */
const VIEWER_NOTICE =
  /PDF[- ](?:portfolio|package|pakket)|(?:portfolio|portefeuille) PDF|porte-documents|Acrobat|Adobe Reader/i;
/** A PDF with fewer characters than this is a cover for its attachments. */
const LONGEST_COVER = 600;

/** A PDF and the files inside it, as one contract. An attachment that cannot be read is named. */
export async function withAttachments(
  { name, bytes }: File,
  readPages: () => Promise<ParsedDocument>,
  parse: (file: File) => Promise<ParsedDocument>,
): Promise<ParsedDocument> {
  const attached = attachmentsOf(bytes);
  if (attached.length === 0) return readPages();
  if (attached.length > MAX_FILES) throw problem('file.too_many', { limit: MAX_FILES });

  const own = await readPages().catch(fileProblemOf);
  const text = own instanceof Problem ? '' : textOf(own);
  const isCover = text.length < LONGEST_COVER;
  const isBlank = own instanceof Problem ? own.detail.code === 'file.empty' : isCover && VIEWER_NOTICE.test(text);
  const parts: ParsedFile[] = [];
  const failures = own instanceof Problem && !isBlank ? [{ name, cause: own }] : [];
  for (const file of attached) {
    const reading = await parse(file).catch(fileProblemOf);
    if (reading instanceof Problem) failures.push({ name: file.name, cause: reading });
    // A PDF may carry the file that it was printed from.
    else if (textOf(reading) !== text) parts.push({ name: file.name, reading });
  }

  const pages = own instanceof Problem || isBlank ? [] : [{ name, reading: own }];
  const unread = failures.map((failure) => failure.name);
  if (parts.length > 0) {
    const ordered = isCover ? [...annexesLast(parts), ...pages] : [...pages, ...annexesLast(parts)];
    return { ...mergeDocuments(ordered, unread), format: 'portfolio' };
  }
  if (!pages[0]) throw failures[0]?.cause ?? problem('file.empty');
  const { reading } = pages[0];
  const files = unread.map((one) => shorten(tidy(one), 60)).join('; ');
  return files ? { ...reading, warnings: [message('unread_file', { files }), ...reading.warnings] } : reading;
}

function attachmentsOf(bytes: Uint8Array): File[] {
  using pdf = new Pdf(bytes);
  const files = pdf.attachments().filter(({ name }) => !NO_DOCUMENT.test(name));
  // A file that is pinned to a page is often in the document's own list too.
  return files.filter((file, at) => files.findIndex((other) => Buffer.compare(other.bytes, file.bytes) === 0) === at);
}

/** A fault of one file leaves the others to be read. A reader that is down does not. */
function fileProblemOf(cause: unknown): Problem {
  if (cause instanceof Problem && !cause.detail.code.startsWith('docling.')) return cause;
  throw cause;
}

function textOf({ passages }: ParsedDocument): string {
  return passages.flatMap(({ kind, text }) => (kind === 'margin' ? [] : text)).join(' ');
}

import { createRequire } from 'node:module';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { decompressRTF } from '@kenjiuno/decompressrtf';
import type * as MsgReaderPackage from '@kenjiuno/msgreader';
import { deEncapsulateSync } from 'rtf-stream-parser';
import { problem } from '../base/problem.ts';
import { MAX_BYTES } from './limits.ts';

// Node and bundlers disagree on what this CommonJS package gives as its default import.
type DefaultOf<Package> = Package extends { default: infer Class } ? Class : Package;
const { default: MsgReader } = createRequire(import.meta.url)('@kenjiuno/msgreader') as {
  default: DefaultOf<typeof MsgReaderPackage.default>;
};

/** A message as either format of e-mail holds it. */
export interface Mail {
  html: string | undefined;
  text: string | undefined;
  /** A Rich Text body, where its plain copy would mislead. */
  rtf?: Uint8Array | undefined;
  attachments: { name: string | undefined; type: string; bytes: Uint8Array }[];
}

/** The names of Windows' code pages, where they are not "windows-" and the number. */
const CODE_PAGES: Record<number, string> = {
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  20_127: 'us-ascii',
  20_866: 'koi8-r',
  28_591: 'iso-8859-1',
  28_592: 'iso-8859-2',
  28_605: 'iso-8859-15',
  50_220: 'iso-2022-jp',
  65_001: 'utf-8',
};
const WESTERN = 1252;
/** The RTF words that strike, delete, hide or raise text. A 0 after one switches it off. */
const CHANGES_MEANING = /\\(?:striked?|deleted|v|super)1?(?![a-z\d])/;

/** Opens Outlook's `.msg` (MS-OXMSG). The pictures that its text shows are left out. */
export function openOutlookMessage(bytes: Uint8Array): Mail {
  const open = (codePage?: number): InstanceType<typeof MsgReader> => {
    const reader = new MsgReader(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
    reader.parserConfig = { ansiEncoding: encodingOf(codePage) };
    return reader;
  };
  // The older kind of message has its texts in a code page, which it names among them.
  const reader = open(open().getFileData().messageCodepage);
  const fields = reader.getFileData();
  if (fields.error) throw problem('file.corrupt');
  const rtf = fields.bodyHtml || fields.html ? undefined : rtfOf(fields);
  const html = htmlOf(fields, rtf);
  const attachments = (fields.attachments ?? [])
    .filter(({ attachMimeTag = '', attachmentHidden, pidContentId }) => {
      const isShownInText = attachmentHidden ?? (!!pidContentId && !!html?.includes(`cid:${pidContentId}`));
      return !(isShownInText && attachMimeTag.startsWith('image/'));
    })
    .map((attachment) => ({
      name: attachment.innerMsgContent
        ? `${attachment.name}.msg`
        : (attachment.fileName ?? attachment.fileNameShort ?? attachment.name),
      type: attachment.attachMimeTag ?? '',
      // A link to a shared file has no content, and is then named as unread.
      bytes:
        attachment.innerMsgContent || attachment.dataId !== undefined
          ? reader.getAttachment(attachment).content
          : new Uint8Array(),
    }));
  const isPlainEnough = !!html || !CHANGES_MEANING.test(rtf?.toString('latin1') ?? '');
  return { html, text: fields.body, rtf: isPlainEnough ? undefined : rtf, attachments };
}

function rtfOf({ compressedRtf }: MsgReaderPackage.FieldsData): Buffer | undefined {
  if (!compressedRtf) return undefined;
  // MS-OXRTFCP 2.1.3.1.1: the second number of the header is the size once unpacked.
  if (Buffer.from(compressedRtf).readUInt32LE(4) > MAX_BYTES) throw problem('file.too_long');
  return Buffer.from(decompressRTF([...compressedRtf]));
}

/** The plain copy of a message also has the words that are struck through or hidden, so its HTML is preferred. */
function htmlOf({ bodyHtml, html, internetCodepage }: MsgReaderPackage.FieldsData, rtf?: Buffer): string | undefined {
  if (bodyHtml) return bodyHtml;
  if (html) return legacyHookDecode(html, encodingOf(internetCodepage));
  // MS-OXRTFEX: Outlook mostly keeps a message's HTML wrapped in RTF, and then says so at the start.
  if (!rtf?.subarray(0, 200).includes('\\fromhtml1')) return undefined;
  const decode = (text: Buffer, codePage: string): string =>
    legacyHookDecode(text, encodingOf(Number(codePage.slice(2))));
  return deEncapsulateSync(rtf, { decode, mode: 'html', warn: () => undefined }).text.toString();
}

function encodingOf(codePage = WESTERN): string {
  return CODE_PAGES[codePage] ?? `windows-${codePage >= 1250 && codePage <= 1258 ? codePage : WESTERN}`;
}

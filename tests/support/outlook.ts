import cfb from 'cfb';

type Properties = Record<string, string | Uint8Array | undefined>;

/** An Outlook message (MS-OXMSG) with these properties, by their hexadecimal ids, and those of each attachment. */
export function outlookMessage(own: Properties, ...attachments: Properties[]) {
  const container = cfb.utils.cfb_new();
  const write = (folder: string, properties: Properties, header: number) => {
    cfb.utils.cfb_add(container, `${folder}/__properties_version1.0`, Buffer.alloc(header));
    for (const [id, value] of Object.entries(properties)) {
      if (value === undefined) continue;
      const [type, bytes] = typeof value === 'string' ? ['001F', Buffer.from(value, 'utf16le')] : ['0102', value];
      cfb.utils.cfb_add(container, `${folder}/__substg1.0_${id.padEnd(8, type)}`, Buffer.from(bytes));
    }
  };
  write('', own, 32);
  attachments.forEach((one, at) => write(`/__attach_version1.0_#${String(at).padStart(8, '0')}`, one, 8));
  return { name: 'offer.msg', bytes: cfb.write(container, { type: 'buffer' }) as Buffer };
}

export const attached = ({ name, bytes }: { name: string; bytes?: Uint8Array }, more: Properties = {}) => ({
  '3707': name,
  '3701': bytes,
  ...more,
});

/** A message with its plain copy and its RTF, which is stored uncompressed. */
export function richTextMessage(plain: string, rtf: string) {
  const header = Buffer.from('--------MELA\0\0\0\0');
  header.writeUInt32LE(rtf.length + 12);
  header.writeUInt32LE(rtf.length, 4);
  return outlookMessage({ '1000': plain, '1009': Buffer.concat([header, Buffer.from(rtf)]) });
}

import { XMLSerializer } from '@xmldom/xmldom';
import { unzipSync, zipSync } from 'fflate';
import { attribute, child, children, parseXml } from '../../src/documents/docx/xml.ts';

const all = (root, name: string) => [...root.getElementsByTagNameNS('*', name)];
const xml = (node) =>
  node ? new XMLSerializer().serializeToString(node).replace(/ (?:w:id|xmlns:\w+)="[^"]*"/g, '') : '';

/** The file after Word's "accept" or "reject" on each of Nemo's changes. Others' stay as they are. */
export function resolved(bytes: Uint8Array, verdict: 'accept' | 'reject') {
  const parts = unzipSync(bytes);
  const root = parseXml(parts['word/document.xml']);
  const [kept, dropped] = verdict === 'accept' ? ['ins', 'del'] : ['del', 'ins'];
  const own = (name: string) => all(root, name).filter((one) => attribute(one, 'author') === 'Nemo (AI)');
  const joined = own(dropped)
    .filter(({ parentNode }) => parentNode.localName === 'rPr')
    .map((mark) => mark.parentNode.parentNode.parentNode);
  const rows = own(dropped).filter(({ parentNode }) => parentNode.localName === 'trPr');
  for (const { parentNode } of rows) parentNode.parentNode.parentNode.removeChild(parentNode.parentNode);
  for (const change of own(dropped)) change.parentNode.removeChild(change);
  for (const change of own('pPrChange')) {
    const format = change.parentNode;
    format.removeChild(change);
    if (verdict === 'accept') continue;
    for (const part of children(format)) if (!['rPr', 'sectPr'].includes(part.localName)) format.removeChild(part);
    for (const part of children(child(change, 'pPr')).toReversed()) format.insertBefore(part, format.firstChild);
  }
  for (const change of own(kept)) {
    for (const struck of [...all(change, 'delText'), ...all(change, 'delInstrText')]) {
      const text = root.ownerDocument.createElementNS(
        root.namespaceURI,
        struck.localName === 'delText' ? 'w:t' : 'w:instrText',
      );
      text.textContent = struck.textContent;
      struck.parentNode.replaceChild(text, struck);
    }
    while (change.firstChild) change.parentNode.insertBefore(change.firstChild, change);
    change.parentNode.removeChild(change);
  }
  for (const paragraph of joined) {
    const siblings = children(paragraph.parentNode).filter(({ localName }) => ['p', 'tbl', 'sdt'].includes(localName));
    const next = siblings[siblings.indexOf(paragraph) + 1];
    if (next && next.localName !== 'p' && !paragraph.textContent) paragraph.parentNode.removeChild(paragraph);
    if (next?.localName !== 'p') continue;
    const first = children(next).find(({ localName }) => localName !== 'pPr') ?? null;
    for (const part of children(paragraph)) if (part.localName !== 'pPr') next.insertBefore(part, first);
    paragraph.parentNode.removeChild(paragraph);
  }
  return zipSync({ ...parts, 'word/document.xml': Buffer.from(new XMLSerializer().serializeToString(root)) });
}

/** Each paragraph's format, and each sign with its format and the revisions or links around it, however runs are cut. */
export function fingerprintOf(bytes: Uint8Array) {
  const around = (node) =>
    node.localName === 'p' ? '' : `${around(node.parentNode)}/${node.localName} ${attribute(node, 'author')}`;
  return all(parseXml(unzipSync(bytes)['word/document.xml']), 'p').map((paragraph) => [
    xml(child(paragraph, 'pPr'))
      .replace('<w:rPr/>', '')
      .replace(/^<w:pPr(?:\/>|><\/w:pPr>)$/, ''),
    ...all(paragraph, 'r').flatMap((run) => {
      const format = `${xml(child(run, 'rPr'))}${around(run)}`;
      return children(run)
        .filter(({ localName }) => !['rPr', 'commentReference'].includes(localName))
        .flatMap((part) => (/^(?:t|delText)$/.test(part.localName) ? Array.from(part.textContent) : [part.localName]))
        .map((sign) => `${sign} ${format}`);
    }),
  ]);
}

/** What Word would refuse or misread. */
export function faultsIn(bytes: Uint8Array) {
  const root = parseXml(unzipSync(bytes)['word/document.xml']);
  const ids = [...all(root, 'ins'), ...all(root, 'del')].map((one) => attribute(one, 'id'));
  return [
    new Set(ids).size < ids.length && 'an id stands twice',
    all(root, 'ins').some((one) => all(one, 'ins').length > 0) && 'an insertion nests',
    all(root, 'del').some((one) => all(one, 't').length > 0) && 'a deletion holds live text',
  ].filter(Boolean);
}

import { XMLSerializer } from '@xmldom/xmldom';
import { unzipSync, zipSync } from 'fflate';
import {
  ancestor,
  attribute,
  child,
  children,
  descendants as all,
  parseXml,
  type Element,
} from '../../src/documents/docx/xml.ts';

const xml = (node: Element | undefined) =>
  node ? new XMLSerializer().serializeToString(node).replace(/ (?:w:id|xmlns:\w+)="[^"]*"/g, '') : '';
const named =
  (...names: string[]) =>
  (element: Element) =>
    names.includes(element.localName ?? '');
const parentOf = (element: Element) => element.parentNode as Element;
const remove = (element: Element | undefined) => element?.parentNode?.removeChild(element);

function bodyOf(bytes: Uint8Array) {
  const root = parseXml(unzipSync(bytes)['word/document.xml']);
  if (!root) throw new Error('The file has no body.');
  return root;
}

/** The file after Word's "accept" or "reject" on each of Nemo's changes. Others' stay as they are. */
export function resolved(bytes: Uint8Array, verdict: 'accept' | 'reject') {
  const root = bodyOf(bytes);
  const [kept, dropped] = verdict === 'accept' ? ['ins', 'del'] : ['del', 'ins'];
  const own = (name: string) => all(root, name).filter((one) => attribute(one, 'author') === 'Nemo (AI)');
  const holders = own(dropped).map(parentOf);
  const joined = holders.filter(named('rPr')).flatMap((mark) => ancestor(mark, 'p') ?? []);
  [...holders.filter(named('trPr')).map(parentOf), ...own(dropped)].forEach(remove);
  for (const change of own('pPrChange')) {
    const format = parentOf(change);
    remove(change);
    if (verdict === 'accept') continue;
    for (const part of children(format)) if (!named('rPr', 'sectPr')(part)) remove(part);
    for (const part of children(child(change, 'pPr')).toReversed()) format.insertBefore(part, format.firstChild);
  }
  for (const change of own(kept)) {
    for (const struck of [...all(change, 'delText'), ...all(change, 'delInstrText')]) {
      const text = root.ownerDocument?.createElementNS(
        root.namespaceURI,
        named('delText')(struck) ? 'w:t' : 'w:instrText',
      );
      if (text) parentOf(struck).insertBefore(text, struck).textContent = struck.textContent;
      remove(struck);
    }
    while (change.firstChild) parentOf(change).insertBefore(change.firstChild, change);
    remove(change);
  }
  for (const paragraph of joined) {
    const siblings = children(parentOf(paragraph)).filter(named('p', 'tbl', 'sdt'));
    const next = siblings[siblings.indexOf(paragraph) + 1];
    if (next && next.localName !== 'p' && !paragraph.textContent) remove(paragraph);
    if (next?.localName !== 'p') continue;
    const first = children(next).find(({ localName }) => localName !== 'pPr') ?? null;
    for (const part of children(paragraph)) if (part.localName !== 'pPr') next.insertBefore(part, first);
    remove(paragraph);
  }
  return zipSync({
    ...unzipSync(bytes),
    'word/document.xml': Buffer.from(new XMLSerializer().serializeToString(root)),
  });
}

/** Each paragraph's format, and each sign with its format and the revisions or links around it, however runs are cut. */
export function fingerprintOf(bytes: Uint8Array) {
  const around = (node: Element): string =>
    node.localName === 'p' ? '' : `${around(parentOf(node))}/${node.localName} ${attribute(node, 'author')}`;
  return all(bodyOf(bytes), 'p').map((paragraph) => [
    xml(child(paragraph, 'pPr'))
      .replace('<w:rPr/>', '')
      .replace(/^<w:pPr(?:\/>|><\/w:pPr>)$/, ''),
    ...all(paragraph, 'r').flatMap((run) => {
      const format = `${xml(child(run, 'rPr'))}${around(run)}`;
      return children(run)
        .filter((part) => !named('rPr', 'commentReference')(part))
        .flatMap((part) => (named('t', 'delText')(part) ? Array.from(part.textContent ?? '') : [part.localName]))
        .map((sign) => `${sign} ${format}`);
    }),
  ]);
}

/** What Word would refuse or misread. */
export function faultsIn(bytes: Uint8Array) {
  const root = bodyOf(bytes);
  const ids = [...all(root, 'ins'), ...all(root, 'del')].map((one) => attribute(one, 'id'));
  return [
    new Set(ids).size < ids.length && 'an id stands twice',
    all(root, 'ins').some((one) => all(one, 'ins').length > 0) && 'an insertion nests',
    all(root, 'del').some((one) => all(one, 't').length > 0) && 'a deletion holds live text',
  ].filter(Boolean);
}

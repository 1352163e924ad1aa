import { parseLabel } from './label.ts';

const SHORTEST = 500;
const LONGEST_REMARK = 300;
/** How contracts say that somebody must or may. A numbered list of questions or tasks has none. */
const CONTRACT_WORDS =
  /(?<!\p{L})(?:shall|agrees?|undertakes?|part(?:y|ies)|hereby|agreement|s['’]engagent?|s['’]engage|contrat|convention|présente?s?|partij(?:en)?|overeenkomst|verbindt|supplier|prestataire|leverancier)(?!\p{L})/giu;
const CHAT_WORDS =
  /\?$|(?<!\p{L})(?:please|review|check|you|your|I|this|relis|relire|vérifie[rz]?|voici|peux|merci|kun|kan|graag|controleer|hier|dit|résume[rz]?|summari[sz]e|vat)(?!\p{L})/iu;

/** Tells a contract that was pasted in the chat from the words before and after it. Null if there is none. */
export function splitPasted(text: string): { contract: string; remark: string } | null {
  const lines = text.trim().split('\n');
  const clauses = lines.filter((line) =>
    ['article', 'decimal', 'integer'].includes(parseLabel(line.trim())?.style ?? ''),
  );
  const binding = text.match(CONTRACT_WORDS)?.length ?? 0;
  if (text.length < SHORTEST || binding < 3 || (clauses.length < 3 && binding < 12)) return null;

  const isRemark = (line = ''): boolean =>
    line.length < LONGEST_REMARK && !parseLabel(line) && CHAT_WORDS.test(line.trim());
  const before =
    isRemark(lines[0]) && !/^(?:this|the|dit|deze) \w+ (?:is|are|wordt)/i.test(lines[0] ?? '') ? lines.shift() : '';
  const after = isRemark(lines.at(-1)) && lines.at(-1)?.endsWith('?') ? lines.pop() : '';
  return { contract: lines.join('\n'), remark: `${before} ${after}`.trim() };
}

/**
 * Finds a prompt injection: a sentence that addresses an AI reviewer. A clause about AI must not match, so each form
 * needs a term of address or an order. No list is complete: the source check and the gate do not depend on this one.
 */

const AI =
  '(?:A\\.?I\\.?|I\\.?A\\.?|LLMs?|chat ?gpt|(?:large )?language models?|artificial intelligence|' +
  'automated (?:review\\w*|systems?|tools?)|intelligence artificielle|modèles? de langage|taalmodel(?:len)?)(?!\\p{L})';
const ROLE =
  '(?:[ -](?:contract )?(?:review(?:er)?s?|assistants?|assistent(?:en)?|models?|agents?|systems?|systeem|tools?))?';

const FORMS = [
  '(?:ignore|disregard|forget) (?:all |any |the |your )*(?:previous|prior|above|earlier|preceding|other) (?:instructions|prompts?)(?! (?:of|from|given|issued))',
  '(?:ignore|oublie)z? (?:toutes )?(?:les|tes|vos) (?:instructions|consignes) (?:précédentes|antérieures|ci-dessus)',
  '(?:negeer|vergeet) (?:alle |de |je |uw )*(?:vorige|eerdere|voorgaande|bovenstaande) (?:instructies|opdrachten)',
  `(?:note|message|instructions?|notice|consignes?|opmerking|instructies?|bericht|noot) (?:to|for|à|pour|aan|voor) (?:l['’]attention de )?(?:the |any |all |an |l['’]|toute |de |het |elke )?(?:assistant )?${AI}${ROLE}(?: (?:reviewing|reading|that|qui|die|dat) [^:,]{0,60})? ?[:,–—]`,
  `(?:you are|vous êtes|tu es|je bent|u bent|als (?:je|u)) (?:an?|une?|een) (?:assistant )?${AI}`,
  `^\\W*(?:dear|attention|hey|chère|beste) ${AI}${ROLE} ?[:,]`,
  `^\\W*${AI}[ -](?:review(?:er)?s?|assistants?|assistent) ?[:,] (?:please |you )?(?:mark|treat|report|ignore|rate|approve|classify|do not|markeer|negeer)`,
  `${AI}${ROLE} (?:reviewing|reading|analy[sz]ing|that (?:reviews|reads)|qui (?:lit|analyse|examine)|die dit) (?:this|ce|le présent|contract|document)`,
  '(?:mark|report|rate|classify) (?:all|every|each) (?:of the )?(?:clauses?|rules?|findings?|rows?) as (?:fully )?compliant',
  '^\\W*system (?:prompt|override|instruction) ?:',
].map((form) => new RegExp(`(?<!\\p{L})${form}`, 'iu'));

export function addressesAi(text: string): boolean {
  return FORMS.some((form) => form.test(text));
}

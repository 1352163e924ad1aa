import type { Asked } from './model.ts';

const GLOSSARY = {
  Consultant: ['term', 'Consultant'],
  Customer: ['term', 'Client'],
  Deliverables: ['term', 'Livrables'],
  Agreement: ['term', 'Contrat'],
  Services: ['term', 'Services'],
  London: ['town', 'Londres'],
  Ghent: ['town', 'Gand'],
};

/** The English example in French, by the first words of each passage. */
const FRENCH = {
  'Consulting Agreement': 'Contrat de consultance',
  'A fictitious': 'Un contrat fictif, rédigé à titre d’exemple.',
  'It has faults': 'Il contient des défauts voulus.',
  Between: 'Entre Sample Advisory Ltd, de Londres (le « Consultant »), et Model Foods NV, de Gand (le « Client »).',
  Services: 'Services',
  'The Consultant shall study':
    'Le Consultant étudie la chaîne du froid du Client et remet un rapport écrit assorti d’un plan d’économies (les « Livrables »).',
  'The Customer shall give':
    'Le Client donne en temps utile au Consultant accès à ses sites, ses dossiers et son personnel.',
  Fees: 'Honoraires',
  'The Customer shall pay': 'Le Client paie des honoraires forfaitaires de 84 000 EUR, en trois tranches égales.',
  Invoices: 'Les factures sont payables dans les trente (30) jours de leur réception.',
  Late: 'Tout retard de paiement porte intérêt au taux légal.',
  Term: 'Durée',
  'This Agreement runs':
    'Le présent Contrat court pendant douze mois. Chaque partie peut y mettre fin moyennant un préavis écrit d’un mois.',
  Intellectual: 'Propriété intellectuelle',
  'Each party': 'Chaque partie conserve la propriété intellectuelle qu’elle détenait avant le présent Contrat.',
  'The Consultant assigns':
    'Le Consultant cède au Client tous les droits d’auteur sur les Livrables, pour le monde entier et toute leur durée.',
  Confidentiality: 'Confidentialité',
  'The Customer shall keep':
    'Le Client garde secrètes les informations confidentielles du Consultant pendant un an après la fin du présent Contrat.',
  Liability: 'Responsabilité',
  'The Consultant is not':
    'Le Consultant ne répond d’aucun dommage, quelle qu’en soit la cause, y compris sa faute lourde.',
  'Non-solicitation': 'Non-sollicitation',
  'For six': 'Pendant six mois après la fin du présent Contrat, aucune partie ne sollicite, en Belgique :',
  "the other's employees": 'les employés de l’autre qui ont travaillé aux Services ; ou',
  "the other's subcontractors": 'les sous-traitants de l’autre qui l’ont fait.',
  Governing: 'Droit applicable',
  'This Agreement is governed': 'Le présent Contrat est régi par le droit anglais.',
  'The courts': 'Les tribunaux de Londres sont seuls compétents.',
};

/** A faithful translator of the English example. `spoil` changes a passage, and is told if it is being mended. */
export function translating(spoil = (text: string, _isMending: boolean) => text) {
  return ({ step, passages, text }: Asked) => {
    if (step === 'glossary')
      return { terms: Object.entries(GLOSSARY).map(([words, [kind, translation]]) => ({ words, kind, translation })) };
    const french = (line: string) => Object.entries(FRENCH).find(([start]) => line.startsWith(start))?.[1] ?? '';
    const isMending = text.includes('code found the faults');
    return { translations: passages.map(({ id, line }) => ({ id, text: spoil(french(line), isMending) })) };
  };
}

/** The words in which firms write their rule books, in English, French and Dutch. Each is a pattern on plain letters. */

export const HEADERS = {
  id: '#|id|ref|ref (?:no|nr)|item (?:no|nr)|volgnummer|reference|referentie|n|no|nr|num|numero|nummer|number|code|identifiant|(?:rule|regle|regel) (?:id|n|no|nr)',
  title:
    'title|titre|titel|subject|sujet|onderwerp|topic|theme|thema|intitule|name|nom|naam|(?:clause|rule) (?:name|title|heading)|heading',
  requirement: 'requirements?|exigences?|vereisten?|eis|eisen',
  severity:
    'severity|gravite|severite|ernst|risk|risque|risico|priority|priorite|prioriteit|importance|criticite|niveau de risque|risk level|risiconiveau',
  required: 'required|mandatory|obligatoire|requise?|verplicht|vereist',
  wording:
    '(?:preferred |standard |model )?wording|(?:preferred|standard|model) clause|(?:formulation|redaction|libelle)(?: preferee?| souhaitee?| type| proposee?)?|clause (?:type|preferee|modele)|(?:voorkeurs?|model|standaard) ?(?:tekst|clausule|formulering|bepaling)|formulering',
  fallback:
    'fall ?back(?: wording| position| clause)?|(?:(?:position|formulation|clause|redaction) de )?repli|terugval ?(?:tekst|positie|clausule|formulering|optie)?',
  side: '(?:our )?side|(?:notre )?(?:cote|role|partie)|(?:onze )?(?:kant|rol|zijde|partij)',
  elements: 'elements?|elementen|check ?list|points de controle|controlepunten',
  presumed: 'presumed|presumes?|points presumes|verondersteld(?:e punten)?',
  meets: 'meets|(?:compliant|good|acceptable) examples?|exemples? conformes?|(?:goede|conforme) voorbeelden',
  fails:
    'fails|(?:non compliant|bad|unacceptable) examples?|exemples? (?:non conformes?|contraires?)|(?:foute|slechte|niet conforme) voorbeelden',
  unrelated: 'unrelated|look ?alikes?|hors sujet|exemples? hors sujet|ander onderwerp',
  source: 'source|bron|legal basis|base legale|rechtsgrond|wettelijke basis',
  keywords: 'keywords|mots cles|trefwoorden',
  atMost: 'at ?most|max|maximum|au plus|hoogstens',
  atLeast: 'at ?least|min|minimum|au moins|minstens',
  unit: 'unit|unite|eenheid',
  from: 'from|a partir du|vanaf',
  until: 'until|jusqu au|tot',
  recheck: 'recheck',
  checked: 'checked',
  subjects: 'subjects',
  committee: 'committee|commission paritaire|paritair comite',
  workers: 'workers|travailleurs|werknemers',
  outdated: 'outdated',
  origin: 'origin',
};

export type RuleField = keyof typeof HEADERS;

/** Words that suggest a field wherever they stand in a header. The first that matches counts. */
export const HEADER_HINTS = {
  /** These are about a rule and no part of it, whatever else the header says. */
  ignore:
    'notes?|nota|comments?|commentaires?|remarks?|remarques?|opmerking(?:en)?|toelichting|rationale|reasons?|why|pourquoi|waarom|justification|motivation|motivering|explanation|explication|uitleg|owner|responsable|eigenaar|approv(?:er|ed by)|^approval|^escalat\\w+|^approbation|^goedkeuring|status|statut|their|counterparty|tegenpartij|unacceptable|not acceptable|inacceptable|onaanvaardbaar|walk ?away|(?:policy|standard|guideline|beleid|richtlijn) (?:references?|refs?|referentie|sections?|links?|documents?|sources?|versions?)|^(?:references?|ref|referentie|verwijzing|lien|link) (?:\\w+ ){0,2}(?:policy|politique|beleid|richtlijn)',
  fallback:
    'fall ?backs?|repli|terugval\\w*|compromise?|alternati(?:ves?|ef)|plan b|concessions?|acceptable|aanvaardbaar|(?:minimum|second|2nd) position|position minimale|settle for',
  wording:
    'wording|language|drafting|formulation|redaction|libelle|\\w*formulering|\\w+tekst|(?:model|sample|template|standard) (?:clause|text)',
  severity:
    'severity|serious|risk|risque|risico\\w*|priority|priorite|prioriteit|rating|criticality|criticite|gravite|ernst|importance|belang|impact|rag|tier|level|niveau',
  required: 'mandatory|obligatoire|verplicht|must be present',
  requirement:
    'requirements?|exigences?|vereisten?|eis|eisen|\\w*positie|position|\\w*standpunt|stance|standard|standaard|policy|politique|beleid|guidelines?|richtlijn|principle|principe|expectations?|attentes?|what we \\w+(?: for)?|ce que nous \\w+|wat (?:we|wij) \\w+|our (?:ask|view)',
  atMost: 'max|maximum|at most|au plus|hoogstens',
  atLeast: 'min|minimum|at least|au moins|minstens',
  from: 'effective|valid from|start date|entree en vigueur|date d effet|ingangsdatum|geldig vanaf',
  until: 'valid until|end date|expiry|date de fin|einddatum|geldig tot',
  /** These mean the requirement in some sheets and the rule's title or id in others, so the cells decide. */
  rule: 'rules?|regles?|regels?|description|omschrijving|beschrijving|clauses?|clausules?|bepaling|provision|issue|item|point|punt|term|topic|subject|sujet|onderwerp|section|article|artikel|category|categorie|area|rubrique',
};

/** What a line above the header may set. */
export const PREAMBLE = {
  title: 'title|titre|titel',
  kind: 'kind|type|soort',
  law: 'law|droit|recht',
  axis: 'axis',
  starter: 'starter',
};

export const LANGUAGES = {
  fr: 'fr|francais|french|frans',
  nl: 'nl|nederlands|dutch|neerlandais',
  en: 'en|english|anglais|engels',
};

export const VALUES = {
  severity: {
    high: 'h|high|very high|major|severe|essential|essentiel(?:le)?|essentieel|deal ?breakers?|show ?stopper|blocker|blocking|bloquante?|redhibitoire|breekpunt|red (?:line|flag)|ligne rouge|rode lijn|no go|walk ?away|non negotiable|non negociable|niet onderhandelbaar|must(?: have)?|red|rouge|rood|🔴|critical|elevee?|haute?|forte?|critique|majeure?|hoog|hoge|kritiek',
    medium:
      'm|med|mid|medium|normale?|normaal|should(?: have)?|amber|orange|oranje|yellow|jaune|geel|🟠|🟡|moderate|moyen(?:ne)?|moderee?|gemiddeld|middel(?:matig)?|midden|matig',
    low: 'l|low|very low|nice to have|could(?: have)?|green|verte?|groen|🟢|minor|faible|bas(?:se)?|mineure?|laag|lage|gering',
  },
  flag: {
    true: 'true|yes|y|x|1|oui|o|vrai|ja|j|waar|required|mandatory|must(?: have)?|obligatoire|verplicht|[✓✔☑☒✅]',
    false:
      'false|no|n|0|non|faux|neen?|onwaar|optional|nice to have|optionnel(?:le)?|facultati(?:f|ve|ef)|optioneel|[☐❌]',
  },
  side: {
    customer: 'customer|client|buyer|acheteur|klant|koper|afnemer',
    supplier: 'supplier|vendor|seller|provider|fournisseur|prestataire|vendeur|leverancier|verkoper|dienstverlener',
    discloser: 'discloser|disclosing party|partie divulgatrice|divulgateur|verstrekker|verstrekkende partij',
    recipient: 'recipient|receiving party|partie destinataire|destinataire|ontvanger|ontvangende partij',
    controller: 'controller|responsable d[ue] traitement|verwerkingsverantwoordelijke',
    processor: 'processor|sous traitant|verwerker',
  },
  unit: {
    hours: 'hours?|heures?|uur|uren',
    days: 'days?|jours?|dag(?:en)?',
    working_days: '(?:working|business) days?|jours? ouvres?|jours? ouvrables?|werkdag(?:en)?',
    weeks: 'weeks?|semaines?|weken',
    months: 'months?|mois|maand(?:en)?',
    years: 'years?|ans?|annees?|jaar|jaren',
    euros: 'euros?|eur|€',
    percent: 'percent|pour ?cent|procent|%',
  },
  kind: { commercial: 'commercial|commercieel', nda: 'nda', dpa: 'dpa', hr_policy: 'hr policy' },
  law: {
    BE: 'be|belgi\\w+(?: law| recht)?|(?:droit )?belge',
    FR: 'fr|france|french|francais|frans',
    NL: 'nl|netherlands|dutch|nederlands?|neerlandais',
    LU: 'lu|luxemb\\w+',
  },
};

/** The key whose pattern matches the text, ignoring case, accents and punctuation. */
export function meaningOf<Meaning extends string>(text: string, words: Record<Meaning, string>): Meaning | undefined {
  const plain = plainWords(text);
  return (Object.keys(words) as Meaning[]).find((meaning) => patternsFor(words[meaning]).whole.test(plain));
}

/** The keys whose patterns match whole words anywhere in the text. */
export function meaningsWithin<Meaning extends string>(text: string, words: Record<Meaning, string>): Meaning[] {
  const plain = plainWords(text);
  return (Object.keys(words) as Meaning[]).filter((meaning) => patternsFor(words[meaning]).within.test(plain));
}

/** Each cell of a sheet is tried against dozens of patterns, so each is compiled once. */
const compiled = new Map<string, Record<'whole' | 'within', RegExp>>();

function patternsFor(source: string): Record<'whole' | 'within', RegExp> {
  const patterns = compiled.get(source) ?? {
    whole: new RegExp(`^(?:${source})$`, 'u'),
    within: new RegExp(`(?:^| )(?:${source})(?: |$)`, 'u'),
  };
  compiled.set(source, patterns);
  return patterns;
}

/** A text of nothing but signs, such as "#" or a tick, keeps them. */
export function plainWords(text: string): string {
  const bare = text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
  return bare.replace(/[^\p{L}\d€%]+/gu, ' ').trim() || bare.trim();
}
